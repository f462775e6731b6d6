"""Francesi: the international pack of 52, with corner indices and double-headed courts."""

from art.decks.francesi import courts, ornament
from art.decks.francesi.palette import BLUE, GOLD, PAPER
from art.decks.francesi.parts import PARTS
from art.decks.francesi.signs import COLOURS, LETTERS
from art.parts.french import SIGNS, pip_spots
from art.pen.brushes import inked, line, panel, tint
from art.pen.placing import place, transformed
from art.sprite import SUITS, Drawing
from games.table.decks import DECKS

HEIGHT = DECKS["francesi"].height
MIDDLE = HEIGHT / 2
FRAME = "M46 11H189V194H154V271H11V88H46Z"


def both_ways(shapes: str) -> str:
    return shapes + transformed(f"rotate(180 100 {MIDDLE:g})", shapes)


def index(rank: str, suit: str) -> str:
    letter = transformed("translate(24 31)", inked(1, line(LETTERS[rank], 5.6, COLOURS[suit])))
    return both_ways(letter + place(suit, 24, 68, 0.25))


def ace(suit: str) -> str:
    inlay = transformed("translate(100 138)scale(.72)", inked(1, line(SIGNS[suit], 2, GOLD)))
    return (
        place("wreath", 100, MIDDLE)
        + place(suit, 100, MIDDLE)
        + (inlay + place("lily", 100, 138, 2.4) if suit == "S" else "")
    )


def middle(rank: str, suit: str) -> str:
    if rank == "A":
        return ace(suit)
    if rank in "JQK":
        frame = inked(1, line(FRAME, 1.2, BLUE))
        return frame + both_ways(place(f"half{rank}{suit}", 0, 0)) + courts.belt(rank + suit)
    count = int(rank)
    size = 0.58 if count < 4 else 0.47 if count < 7 else 0.43 if count < 9 else 0.39
    return "".join(
        place(suit, 100 + 34 * x, MIDDLE + 88 * y, size, 180 if y > 0 else 0)
        for x, y in pip_spots(count)
    )


def draw() -> Drawing:
    paper = panel(HEIGHT, 0, 12, PAPER)
    parts = {
        **PARTS,
        **{suit: tint(COLOURS[suit], SIGNS[suit]) for suit in SUITS},
        **{f"half{name}": courts.half(name) for name in courts.LIVERIES},
        "wreath": ornament.wreath(),
    }
    faces = {
        rank + suit: paper + middle(rank, suit) + index(rank, suit)
        for suit in SUITS
        for rank in LETTERS
    }
    return Drawing(HEIGHT, parts, {**faces, "back": paper + ornament.back(HEIGHT)})
