"""The Sicilian pack: women for fanti, and small scenes between the pips."""

from art.decks.siciliane.palette import HEIGHT
from art.pen.brushes import card
from art.pen.placing import place
from art.sprite import Drawing

from .back import back
from .cavalli import CAVALLI
from .donne import DONNE
from .kings import KINGS
from .palette import PAPER
from .people import PEOPLE
from .pips import pips
from .scenes import SCENES
from .signs import SIGNS


def draw() -> Drawing:
    courts = DONNE | CAVALLI | KINGS
    faces = pips() | {name: place("ground", 0, 0) + court for name, court in courts.items()}
    cards = {rank + suit: faces[rank + suit] for suit in "DCSB" for rank in "A234567JQK"}
    cards["back"] = back()
    return Drawing(
        HEIGHT,
        SIGNS | PEOPLE | SCENES,
        {name: card(PAPER, HEIGHT, face) for name, face in cards.items()},
        telling_card="JC",
    )
