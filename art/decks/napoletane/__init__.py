"""The Neapolitan pack: unframed, with full-length courts."""

from art.decks.napoletane.palette import HEIGHT
from art.parts.hats import spiked_crown
from art.parts.inks import GREEN, LIME, PALE_GOLD, RED
from art.parts.packs import pack
from art.pen.brushes import card as card
from art.pen.brushes import fine, line, shape, tint
from art.pen.placing import layers, place
from art.pen.woodcut import gouge
from art.sprite import Drawing

from .back import TILE, back
from .cavalli import CAVALLI
from .fanti import FANTI
from .kings import KINGS
from .pips import pips
from .signs import SIGNS

GROUND = layers(
    fine(shape(PALE_GOLD, "14,304! 40,293 90,291 140,290 186,300! 176,314 100,319 28,316"), 0.8),
    tint(LIME, "15,304! 40,309 84,313 130,310 185,301! 176,313.5 100,318.5 28,315.5"),
    gouge(
        "28,301 52,299|66,310 112,311|80,306 134,306|92,302 140,301|146,298 174,300|40,311 60,314|126,314 164,310",
        1.2,
    ),
    line("19,293 24,304! 24,290|24,304 30,293|175,291 178,302! 183,290", 1.3, GREEN),
)


def draw() -> Drawing:
    courts = FANTI | CAVALLI | KINGS
    faces = pips() | {name: place("ground", 0, 0) + court for name, court in courts.items()}
    parts = SIGNS | {"ground": GROUND, "tile": TILE, "crown": spiked_crown(RED)}
    return pack(HEIGHT, parts, faces, back(), "AD")
