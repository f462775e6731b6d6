"""The cards from 2 to 7: coins and cups in rows, swords and sceptres woven together."""

from art.decks.trevisane.palette import HEIGHT, MIDDLE, PALETTE
from art.parts.weaving import Weave
from art.pen.placing import place

Spot = tuple[float, float]


def _pairs(*rows: float) -> list[Spot]:
    return [(x, y) for y in rows for x in (56, 144)]


# For each number: the scale of a coin, the scale of a cup, and their spots.
ROWS: dict[int, tuple[float, float, list[Spot]]] = {
    2: (1.75, 1.5, [(100, 112), (100, 323)]),
    3: (1.5, 1.14, [(100, 84), (100, MIDDLE), (100, 351)]),
    4: (1.15, 1.2, _pairs(122, 323)),
    5: (1.15, 1.08, [*_pairs(112, 334), (100, 223)]),
    6: (1.15, 1.02, _pairs(110, 226, 342)),
    7: (1.08, 0.88, [*_pairs(102, 258, 360), (100, 180)]),
}


def pips() -> dict[str, str]:
    red, blue, gold = (PALETTE.colours[name] for name in ("red", "blue", "gold"))
    cards = Weave(HEIGHT, blue, (red, blue), gold, red).cards()
    for number, (coin, cup, spots) in ROWS.items():
        cards[f"{number}D"] = "".join(place("coin", x, y, coin) for x, y in spots)
        cards[f"{number}C"] = "".join(place("cup", x, y, cup) for x, y in spots)
    for name in ("2D", "2C", "4D", "4C"):
        cards[name] += place("posy", 100, MIDDLE, 1.2 if name[0] == "4" else 1, 90)
    return cards
