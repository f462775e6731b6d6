"""Where the signs stand on the cards from 2 to 7."""

from art.decks.piacentine.palette import MIDDLE, PALETTE
from art.pen.placing import place

Spot = tuple[float, float]


def _pairs(*rows: float, apart: float = 43) -> list[Spot]:
    return [(100 + side * apart, y) for y in rows for side in (-1, 1)]


# For each number: the scale of a sign, and its spots.
COINS: dict[int, tuple[float, list[Spot]]] = {
    2: (1.65, [(100, 98), (100, 259)]),
    3: (1.35, [(100, 72), (100, MIDDLE), (100, 285)]),
    4: (1.12, _pairs(88, 269)),
    5: (1.1, [*_pairs(86, 271), (100, MIDDLE)]),
    6: (1.1, _pairs(84, MIDDLE, 273)),
    7: (0.98, [*_pairs(76, 204, 292, apart=45), (100, 140)]),
}
CUPS: dict[int, tuple[float, list[Spot]]] = {
    2: (1.55, [(100, 96), (100, 266)]),
    3: (1.25, [(100, 100), *_pairs(256, apart=44)]),
    4: (1.18, _pairs(103, 262)),
    5: (1.08, [*_pairs(88, 280, apart=47), (100, 182)]),
    6: (1.05, _pairs(86, 188, 290)),
    7: (0.9, [*_pairs(80, 204, 298, apart=54), (100, 140)]),
}


def _long_signs(number: int, names: tuple[str, str]) -> str:
    """Lay swords or logs in two ranks, end to end, with an odd one between them."""
    first, second = names
    if number == 2:
        return place(first, 64, MIDDLE, 1.9) + place(second, 136, MIDDLE, 1.9, 180)
    if number == 3:
        return "".join(
            place(f"long-{name}", 100, 184, 1.27, turn)
            for name, turn in ((first, -25), (first, 25), (second, 0))
        )
    columns = {4: (58, 142), 5: (48, 152)}.get(number, (48, 100, 152))
    odd = number % 2
    scale, reach = (0.98, 89) if number == 7 else (1.12, 83)
    picture = ""
    for i, x in enumerate(columns):
        picture += place(names[i % 2 if number > 5 else 0], x, MIDDLE - reach, scale)
        picture += place(names[i % 2 if number > 5 else 0], x, MIDDLE + reach, scale, 180)
    if odd:
        picture += place(second, 100, MIDDLE, 1.1, 90 if number == 7 else 0)
    return picture


def pips() -> dict[str, str]:
    cards = {}
    for number in range(2, 8):
        for suit, sign, layouts in (("D", "coin", COINS), ("C", "cup", CUPS)):
            scale, spots = layouts[number]
            cards[f"{number}{suit}"] = "".join(place(sign, x, y, scale) for x, y in spots)
        cards[f"{number}S"] = _long_signs(number, ("sword", "sword"))
        cards[f"{number}B"] = _long_signs(number, ("red-log", "green-log"))
    for name in ("2D", "2C", "3C", "4C"):
        cards[name] += place("sprig", 100, 180, 1.1)
    for name in ("4S", "4B"):
        cards[name] += place("sprig", 100, MIDDLE, 1.2, 90)
    for y in (70, 287):
        cards["5S"] += place("sprig", 100, y, 1.05, 90)
    cards["4D"] += place("shield", 100, 187, 0.85) + place("crown", 100, 173, 0.65)
    bow = PALETTE("""
red M100 184C80 164 58 170 64 184C68 196 86 192 100 184C120 164 142 170 136 184C132 196 114 192
  100 184Z
fine M96 183Q80 176 72 182M104 183Q120 176 128 182
""")
    cards["3S"] += bow + place("rose", 100, 184, 1.1)
    cards["3B"] += place("sprig", 100, 184, 1.7)
    return cards
