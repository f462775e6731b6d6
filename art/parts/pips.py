"""Where the Italian suit signs stand on the cards from 2 to 7.

A page lays a card's value over its top left corner. On a card 48 px wide that covers 54 units by
57, so the pips keep out of there.
"""

from collections.abc import Mapping

from art.pen.brushes import fine
from art.pen.placing import Point, layers, moved, stretched, strewn

_CORNER = 57

Layouts = Mapping[int, tuple[float, list[Point]]]
"""For each number, the scale of a sign and its spots."""


def _pairs(reach: float, *rows: float) -> list[Point]:
    return [(100 + x, y) for y in rows for x in (-reach, reach)]


def coins(height: int, between: str = "") -> dict[str, str]:
    """The part `coin` has a radius of 30. `between` adorns the middle of the 2 and the 4."""
    middle = height / 2
    top, low = _CORNER + 31, height - _CORNER - 31
    foot, snug = height - 62, min(1, (height - 150) / 180)
    layouts: Layouts = {
        2: (height / 196, [(100, height * 0.275), (100, height * 0.725)]),
        3: (height / 238, [(100, height * 0.2), (100, middle), (100, height * 0.8)]),
        4: (1.28, _pairs(42, top + 6, low - 6)),
        5: (1.17 * snug, [*_pairs(44, top + 2, low - 2), (100, middle)]),
        6: (1.15 * snug, _pairs(42, top, middle, low)),
        7: (
            1.06 * snug,
            [*_pairs(44, top - 2, (top + foot) / 2 + 14, foot), (100, (3 * top + foot) / 4 + 6)],
        ),
    }
    return _laid("D", "coin", layouts, moved(between, 100, middle))


def cups(height: int, between: str = "") -> dict[str, str]:
    """The part `cup` is 78 tall and at most 52 wide."""
    middle = height / 2
    small = min(1.14, (height - _CORNER - 34) / 240)
    top, foot = _CORNER + 39 * small, height - 28 - 39 * small
    rows = (top, (top + foot) / 2, foot)
    ends = (_CORNER + 48, height - _CORNER - 38)
    layouts: Layouts = {
        2: (height / 224, [(100, height * 0.26), (100, height * 0.74)]),
        3: (1.4, [(100, height * 0.29), *_pairs(43, height * 0.7)]),
        4: (1.25, _pairs(43, *ends)),
        5: (small, [*_pairs(54, top, foot), (100, rows[1])]),
        6: (small, _pairs(40, *rows)),
        7: (small * 0.97, [*_pairs(55, *rows), (100, (rows[0] + rows[1]) / 2)]),
    }
    return _laid("C", "cup", layouts, moved(between, 100, middle + 2, 0.8))


def _laid(suit: str, sign: str, layouts: Layouts, between: str) -> dict[str, str]:
    return {
        f"{count}{suit}": fine(strewn(sign, scale, *spots), 1.1) + between * (count in (2, 4))
        for count, (scale, spots) in layouts.items()
    }


def ranks(suit: str, signs: tuple[str, str, str], height: int) -> dict[str, str]:
    """From 4 to 7, of parts 136 long: two ranks point away from the middle, and an odd one lies between."""
    middle = height / 2

    def column(x: int, turn: int, end: float, gap: float, girth: float) -> str:
        length = middle - end - gap
        reach, scale = gap + length / 2, length / 136
        upper = stretched(signs[turn % 2], x, round(middle - reach), girth, scale)
        return upper + stretched(signs[1 - turn % 2], x, round(middle + reach), girth, scale, 180)

    def outer(gap: float) -> str:
        return column(46, 0, _CORNER + 1, gap, 1.15) + column(154, 0, _CORNER + 1, gap, 1.15)

    across = stretched(signs[2], 100, middle, 0.95, 1.15, 90)
    return {
        f"4{suit}": column(72, 0, 16, 3, 1.1) + column(128, 1, 16, 3, 1.1),
        f"5{suit}": outer(3) + stretched(signs[1], 100, middle, 1.15, 0.9),
        f"6{suit}": outer(3) + column(100, 1, 16, 3, 1.15),
        f"7{suit}": outer(14) + column(100, 1, 16, 14, 1.15) + across,
    }


def crossed(suit: str, signs: tuple[str, str, str], height: int, knot: str) -> dict[str, str]:
    """The 2 and the 3 of a long suit, tied where they cross."""
    middle, scale = height / 2 + 12, (height - 76) / 136
    pair = layers(stretched(signs[0], 100, middle, 1.35, scale, turn) for turn in (-27, 27))
    third = stretched(signs[1], 100, height / 2, 1.35, (height - 36) / 136)
    tie = moved(knot, 100, middle)
    return {f"2{suit}": fine(pair, 0.9) + tie, f"3{suit}": fine(pair + third, 0.9) + tie}
