"""What the French-suited decks share."""

from itertools import product

from art.parts.inks import BLUE, BROWN, GOLD, RED, SKY, WHITE
from art.pen.brushes import band, braid, line, shape, tint, turned
from art.pen.placing import Point, layers, moved, place
from art.pen.woodcut import INK, gouge
from art.sprite import SUITS


def pip_spots(count: int) -> list[Point]:
    """Where the signs of a card from 2 to 10 stand, each axis running from -1 to 1."""
    sides: list[float] = []
    if count >= 4:
        sides = [-1, 1] if count < 6 else [-1, 0, 1] if count < 9 else [-1, -1 / 3, 1 / 3, 1]
    middle: dict[int, list[float]] = {
        2: [-1, 1],
        3: [-1, 0, 1],
        5: [0],
        7: [-0.5],
        8: [-0.5, 0.5],
        9: [0],
        10: [-2 / 3, 2 / 3],
    }
    return [(x, y) for y in sides for x in (-1.0, 1.0)] + [(0.0, y) for y in middle.get(count, [])]


# Each is 100 units tall about its centre.
SIGNS = {
    "D": "M0 -52Q17 -23 40 0Q17 23 0 52Q-17 23 -40 0Q-17 -23 0 -52Z",
    "C": "M0 48C-10 28 -46 4 -46 -21C-46 -52 -7 -55 0 -24C7 -55 46 -52 46 -21C46 4 10 28 0 48Z",
    "S": "M0 -50C10 -30 44 -12 44 11C44 36 13 39 4 20Q5 40 17 50H-17Q-5 40 -4 20C-13 39 -44 36 -44 11C-44 -12 -10 -30 0 -50Z",
    "B": "M-10 -7A22.5 22.5 0 1 1 10 -7A22.5 22.5 0 1 1 4 17Q5 40 17 50H-17Q-5 40 -4 17A22.5 22.5 0 1 1 -10 -7Z",
}


PIPS = {suit: tint(RED if suit in "DC" else INK, outline) for suit, outline in SIGNS.items()}


def numerals(height: int, size: float) -> dict[str, str]:
    """The cards from 2 to 7, clear of the corner value."""
    cards = {}
    for count, suit in product(range(2, 8), SUITS):
        scale = size * (1.3 if count < 4 else 1.12 if count < 6 else 1)
        reach = height * 0.29 if count < 4 else height / 2 - 58 - 50 * scale
        cards[f"{count}{suit}"] = layers(
            place(
                suit,
                100 + (49 if count % 2 else 42) * x,
                height / 2 + reach * y,
                scale,
                180 * (y > 0),
            )
            for x, y in pip_spots(count)
        )
    return cards


def in_hand(emblem: str) -> str:
    """An emblem in the raised hand of a bust, which is then turned to hold it on the left."""
    return moved(emblem, 68, -62) + place("fist", 68, -62, 1.15, mirror=True)


HALBERD = layers(
    band(BROWN, "0,16 0,-62", 3),
    shape(
        SKY,
        "0,-84! 4,-68 2,-60! 10,-58 17,-66! 19,-50 15,-36! 9,-44 0,-45! -12,-42! -7,-52! -2,-60! -4,-68",
        4,
    ),
)

BLADE = layers(
    turned(SKY, "0,-80! 5,-68 5,-12! 0,-12!", 4),
    gouge("0,-74 0,-14", 1.1),
    band(GOLD, "-13,-9 0,-13 13,-9|0,8 0,12", 4),
)

FAN = layers(
    turned(WHITE, "0,-46 10,-43 18,-35! 0,-2!", 4),
    line("0,-4 0,-45|0,-4 11,-42|0,-4 -11,-42", 0.7),
    braid(RED, GOLD, "-16,-35 -9,-42 0,-44 9,-42 16,-35", 4.5),
)

ORB = layers(
    band(GOLD, "0,-34 0,-52|-6,-46 6,-46", 3),
    shape(BLUE, "0,-36 15,-21 0,-6 -15,-21", 6),
    braid(GOLD, RED, "-14,-22 0,-19 14,-22|0,-21 0,-34", 3.5),
)
