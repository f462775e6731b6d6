"""The Neapolitan pack: unframed, with full-length courts."""

from art.decks.napoletane.palette import HEIGHT
from art.pen.brushes import card
from art.pen.placing import place
from art.sprite import Drawing

from .back import TILE, back
from .cavalli import CAVALLI
from .fanti import FANTI
from .kings import KINGS
from .palette import PAPER
from .people import GROUND, PEOPLE
from .pips import pips
from .signs import SIGNS


def draw() -> Drawing:
    courts = FANTI | CAVALLI | KINGS
    faces = pips() | {name: place("ground", 0, 0) + court for name, court in courts.items()}
    cards = {rank + suit: faces[rank + suit] for suit in "DCSB" for rank in "A234567JQK"}
    cards["back"] = back()
    return Drawing(
        HEIGHT,
        SIGNS | PEOPLE | {"ground": GROUND, "tile": TILE},
        {name: card(PAPER, HEIGHT, face) for name, face in cards.items()},
        telling_card="AD",
    )
