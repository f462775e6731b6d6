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
    4: (1.12, _pairs(96, 261)),
    5: (1.1, [*_pairs(96, 261), (100, MIDDLE)]),
    6: (1.06, _pairs(94, MIDDLE, 263)),
    7: (0.98, [*_pairs(92, 212, 296, apart=45), (100, 152)]),
}
CUPS: dict[int, tuple[float, list[Spot]]] = {
    2: (1.55, [(100, 96), (100, 266)]),
    3: (1.25, [(100, 100), *_pairs(256, apart=44)]),
    4: (1.18, _pairs(112, 262)),
    5: (1, [*_pairs(102, 294, apart=49), (100, 198)]),
    6: (1, _pairs(102, 198, 294)),
    7: (0.9, [*_pairs(97, 210, 300, apart=54), (100, 152)]),
}


def _long_signs(number: int, names: tuple[str, str]) -> str:
    """Lay swords or logs in two ranks, end to end, with an odd one between them."""
    first, second = names
    if number == 2:
        return place(first, 64, 188, 1.85) + place(second, 136, 188, 1.85, 180)
    if number == 3:
        return "".join(
            place(f"long-{name}", 100, 192, 1.2, turn)
            for name, turn in ((first, -25), (first, 25), (second, 0))
        )
    columns = {4: (74, 126), 5: (48, 152)}.get(number, (48, 100, 152))
    odd = number % 2
    gap, picture = 20 if number == 7 else 6, ""
    for i, x in enumerate(columns):
        # The outer ones stop short of the corner value.
        length = MIDDLE - gap - (58 if x in (48, 152) else 20)
        scale, reach = length / 138, gap + length / 2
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
        cards[name] += place("sprig", 100, 186 if name == "4C" else 180, 1.1)
    for name in ("4S", "4B"):
        cards[name] += place("sprig", 32, MIDDLE, 1, 90) + place("sprig", 168, MIDDLE, 1, 90)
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
