"""The size of the Triestine, and the inks that they use in place of the common ones."""

from art.parts.inks import BLUE, GOLD, GREEN, PAPER, RED
from games.table.decks import DECKS

HEIGHT = DECKS["triestine"].height
MIDDLE = HEIGHT / 2

INKS = {PAPER: "#fffcf2", RED: "#cf2e3c", GREEN: "#2a8c78", BLUE: "#3c80c0", GOLD: "#f5cf45"}
