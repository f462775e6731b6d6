"""The Genovesi: French suits with no indices, and courts cut on the diagonal."""

from art.decks.genovesi import courts
from art.decks.genovesi.palette import HEIGHT, INKS, MIDDLE
from art.parts.backs import tiled
from art.parts.busts import double_headed
from art.parts.french import PIPS, numerals
from art.parts.inks import BLUE, BROWN, GOLD, RED, WHITE
from art.parts.inks import GREEN as GREEN
from art.parts.ornaments import shield
from art.parts.packs import pack
from art.pen.brushes import band, beads, disc, line, panel, tint
from art.pen.placing import moved, place
from art.pen.woodcut import INK
from art.sprite import SUITS, Drawing

_ROPE = "0,-84 46,-62 64,0 46,62 0,84 -46,62 -64,0 -46,-62 0,-84"
_ARMS = shield(WHITE) + tint(RED, "M-4 -21h8v14h15v8h-15v23l-4 3l-4 -3v-23h-15v-8h15Z")
_ANCHOR = band(BLUE, "0,-16 0,18|-10,-9 10,-9|-17,4 -11,14 0,19 11,14 17,4", 3.4) + disc(
    GOLD, 0, -19, 4.5
)
_MOTIF = line("-12,0! 0,-12! 12,0! 0,12! -12,0!", 0.9, WHITE) + tint(
    GOLD, "M-1.5 -6h3v4.5h4.5v3h-4.5v4.5h-3v-4.5h-4.5v-3h4.5Z"
)


def _ace(suit: str) -> str:
    """In a ring of rope, between the city's arms and an anchor."""
    ring = band(GOLD, _ROPE, 6) + beads(BROWN, _ROPE, 3, 6)
    return moved(
        ring + moved(_ARMS, 0, -92, 0.8) + moved(_ANCHOR, 0, 98) + place(suit, 0, 0, 0.85),
        100,
        MIDDLE,
    )


def draw() -> Drawing:
    halves, figures = double_headed(courts.halves(), HEIGHT, courts.DIAGONAL)
    frame = panel(HEIGHT, 8, 8, "none", INK)
    tiles, back = tiled(HEIGHT, RED, WHITE, _MOTIF)
    faces = numerals(HEIGHT, 0.54) | {f"A{suit}": _ace(suit) for suit in SUITS}
    faces |= {name: figure + frame for name, figure in figures.items()}
    return pack(HEIGHT, PIPS | halves | tiles, faces, back, "KS").reinked(INKS)
