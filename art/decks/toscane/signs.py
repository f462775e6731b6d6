"""Plump suit signs, 100 units tall about their centre, each with an engraver's gleam."""

from art.decks.toscane.palette import PAPER, SCARLET
from art.pen.brushes import inked, line, tint
from art.pen.woodcut import INK

OUTLINES = {
    "D": "M0 -52L41 0L0 52L-41 0Z",
    "C": "M0 48C-18 28 -48 12 -48 -18C-48 -50 -12 -54 0 -29C12 -54 48 -50 48 -18C48 12 18 28 0 48Z",
    "S": "M0 -52C6 -28 46 -22 46 9C46 34 16 38 3 21Q3 42 22 46V50H-22V46Q-3 42 -3 21C-16 38 -46 34 -46 9C-46 -22 -6 -28 0 -52Z",
    "B": "M-5 -3C-34 -16 -22 -50 0 -50S34 -16 5 -3C22 -24 49 -13 49 9C49 34 14 39 3 12Q2 42 22 46V50H-22V46Q-2 42 -3 12C-14 39 -49 34 -49 9C-49 -13 -22 -24 -5 -3Z",
}
GLEAMS = {
    "D": "M-30 0L-5 -32",
    "C": "M-39 -15Q-40 -34 -24 -36",
    "S": "M-37 11Q-38 -4 -22 -15",
    "B": "M-13 -27Q-12 -39 -2 -42M-41 9Q-41 -2 -30 -5",
}


def sign(suit: str) -> str:
    colour = SCARLET if suit in "DC" else INK
    return tint(colour, OUTLINES[suit]) + inked(1, line(GLEAMS[suit], 1.8, PAPER))
