"""The Milanesi: narrow, with French suits and courts cut straight across."""

from art.decks.milanesi import courts
from art.decks.milanesi.palette import HEIGHT, INKS, MIDDLE
from art.parts.backs import tiled
from art.parts.busts import double_headed
from art.parts.french import PIPS, numerals
from art.parts.inks import GOLD, RED, WHITE, WINE
from art.parts.ornaments import LILY
from art.parts.packs import pack
from art.pen.brushes import disc, fine, line, panel, star, turned
from art.pen.placing import moved, place
from art.pen.woodcut import INK
from art.sprite import SUITS, Drawing

_QUATREFOIL = "0,-104! 22,-82 40,-66 42,-44! 66,-28 74,0 66,28 42,44! 40,66 22,82 0,104!"
_MOTIF = (
    fine(star(WHITE, 4, 4, 11, petals=True) + disc(RED, 0, 0, 2.4), 0.5)
    + disc(GOLD, 12, 0, 1.2, outline=False)
    + disc(GOLD, -12, 0, 1.2, outline=False)
)


def _ace(suit: str) -> str:
    """In a Gothic window."""
    tracery = turned(GOLD, _QUATREFOIL, 4) + moved(turned(WHITE, _QUATREFOIL), 0, 0, 0.88)
    finial = moved(LILY, 0, -108, 1.3)
    return moved(
        finial + moved(finial, 0, 0, turn=180) + tracery + place(suit, 0, 0, 0.88), 100, MIDDLE
    )


def draw() -> Drawing:
    halves, figures = double_headed(courts.halves(), HEIGHT, line("-92,0 92,0", 2.2))
    frame = panel(HEIGHT, 8, 0, "none", INK)
    tiles, back = tiled(HEIGHT, WINE, GOLD, _MOTIF)
    faces = numerals(HEIGHT, 0.6) | {f"A{suit}": _ace(suit) for suit in SUITS} | figures
    framed = {name: face + frame for name, face in faces.items()}
    return pack(HEIGHT, PIPS | halves | tiles, framed, back, "JB").reinked(INKS)
