"""The parts that any deck may place by name. A sprite keeps only those that it uses."""

from art.parts.hair import CURL
from art.parts.limbs import FIST, HAND, PALM
from art.parts.ornaments import LEAF

STOCK = {"curl": CURL, "fist": FIST, "palm": PALM, "hand": HAND, "leaf": LEAF}
