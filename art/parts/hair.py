"""Hair and beards, at the scale of `features`."""

import math
from collections.abc import Iterable
from enum import Enum

from art.parts.features import seen_from
from art.parts.inks import SKIN
from art.pen.brushes import fine, line, shape
from art.pen.curves import knots_of, mirrored, warped
from art.pen.placing import Point, moved, paired, strewn
from art.pen.woodcut import gouge


class Cut(Enum):
    """How low it falls, how wide it spreads, and how deep its waves are."""

    CROP = (4, 54, 0)
    BOB = (50, 72, 0)
    WAVES = (62, 72, 6)
    LONG = (104, 70, 0)
    TRESSES = (112, 74, 6)
    CURLS = (16, 62, 1)
    RINGLETS = (76, 66, 1)


class Beard(Enum):
    """The right half of its outline, down to the middle."""

    NONE = ""
    ROUND = "52,0! 55,42 38,82 0,98"
    POINTED = "51,4! 48,44 24,84 0,124!"
    FORKED = "52,0! 56,50 44,95 26,134! 10,112 0,96!"
    FLOWING = "52,0! 58,48 48,84 42,112 22,140 0,166!"
    SQUARE = "52,0! 55,52 48,108! 32,104! 18,112! 0,107!"
    CURLY = "52,0! 58,30 52,46! 54,64 40,76! 36,94 18,96! 10,108 0,108"
    GOATEE = "11,54! 11,76 0,104!"


class Moustache(Enum):
    """Its right half, from just under the nose."""

    NONE = ""
    THIN = "0,2! 12,1 27,8! 12,7 0,6!"
    DROOPING = "0,0! 16,0 29,12 33,34! 21,17 10,10 0,7!"
    CURLED = "0,1! 12,-1 28,5 40,2 45,-9! 45,8 30,15 12,11 0,7!"


CURL = '<circle r="12"/>' + line("7,3 0,7 -6,1 -2,-5 3,-2", 2.4)
_CURLY = (Cut.CURLS, Cut.RINGLETS)


def _whole(half: str) -> str:
    other = [point for point in mirrored(half).split() if not point.startswith("0,")]
    return " ".join([half, *reversed(other)])


def _fall(cut: Cut, top: float, share: float, inner: float) -> list[Point]:
    """A lock from `top` down, lying `share` of the way from `inner` to the hair's outer edge."""
    low, wide, wave = cut.value
    steps = max(2, round((low - top) / 20))
    lock = []
    for step in range(steps + 1):
        t = step / steps
        edge = 56 + (wide - 56) * math.sin(t * 2.1) + wave * (-1) ** step
        lock.append((inner + (edge - inner) * share, top + (low - top) * t))
    return lock


def _points(lock: Iterable[Point]) -> str:
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in lock)


def _curls(colour: str, spots: Iterable[Point]) -> str:
    return f'<g fill="{colour}">{strewn("curl", 1, *spots)}</g>'


def behind(cut: Cut, colour: str) -> str:
    """The hair that shows round a head seen from the front."""
    low = cut.value[0]
    outline = f"0,-84 38,-72 {_points(_fall(cut, -40, 1, 40))} 44,{low + 10} 0,{low}"
    strands = "|".join(_points(_fall(cut, -30, share, 44)) for share in (0.3, 0.65))
    return shape(colour, _whole(outline)) + paired(line(strands, 2.2))


def in_front(cut: Cut, colour: str, turn: float) -> str:
    low = cut.value[0]
    if cut in _CURLY:
        sides = [(x, y) for y in range(low, -40, -18) for x in (-57 - y % 7, 53 + y % 7)]
        return _curls(colour, [*sides, (-44, -50), (42, -48), (-24, -58), (22, -56), (0, -60)])
    parting = "0,-82 38,-71 55,-42 55,-6! 45,-18 36,-38 16,-47 0,-58!"
    strands = "4,-66 30,-54 50,-22|10,-74 36,-62 52,-36"
    fringe = shape(colour, seen_from(turn, _whole(parting)))
    return fringe + gouge(seen_from(turn, f"{strands}|{mirrored(strands)}"), 2.6)


def in_profile(cut: Cut, colour: str) -> str:
    low = cut.value[0]
    if cut is Cut.CROP:
        outline = "-44,-44! -34,-72 6,-84 48,-64 58,-12 44,36! 30,14 24,-12 8,-12! 2,4! -6,-34"
        ear = shape(SKIN, "9,-6 18,-15 27,-6 23,12 13,18") + line("15,-4 21,-6 19,8", 2.2)
        return shape(colour, outline) + gouge("0,-44 30,-36 42,10|10,-60 42,-42 50,-4", 2.6) + ear
    edge = _points(_fall(cut, -40, 1, 10))
    outline = f"-46,-42! -36,-72 4,-84 40,-72 {edge} 42,{low + 12} 16,{low}! 10,{low / 3:.0f} 2,-20 -16,-40"
    mass = shape(colour, outline)
    if cut in _CURLY:
        rows = [
            (x + y % 9 - 4, y + x % 3 * 6 - abs(x - 40) // 3)
            for y in range(low + 2, -50, -19)
            for x in (60, 40, 20)
        ]
        return mass + _curls(colour, [*rows, (-2, -36), (-20, -46), (-38, -50)])
    locks = (
        f"{share * 50 - 30:.0f},-60 {_points(_fall(cut, -30, share, 8))}"
        for share in (0.25, 0.5, 0.75)
    )
    return mass + line("|".join(locks), 2.2)


def _strands(kind: Beard, top: float) -> str:
    """Each runs from under the lip to near a point of the outline."""
    ends = [point for point, _corner in knots_of(_whole(kind.value)) if point.imag > 60]
    return "|".join(
        f"{end.real * 0.8:.0f},{top - abs(end.real) * 0.4:.0f}"
        f" {end.real * 0.88 + 3:.0f},{(top + end.imag) / 2 - 4:.0f}"
        f" {end.real * 0.86:.0f},{end.imag - 6:.0f}"
        for end in ends
    )


def beard(kind: Beard, colour: str, turn: float, lip: float) -> str:
    if kind is Beard.NONE:
        return ""
    inner = f"0,{lip + 11} 18,{lip + 8} 38,24 " * (kind is not Beard.GOATEE)
    outline = seen_from(turn, _whole(inner + kind.value))
    return shape(colour, outline) + gouge(seen_from(turn, _strands(kind, lip + 20)), 3)


def beard_in_profile(kind: Beard, colour: str, lip: float) -> str:
    def aside(points: str) -> str:
        return warped(points, lambda x, y: (x * 0.6 - 14 - y * 0.2, y))

    if kind is Beard.NONE:
        return ""
    if kind is Beard.GOATEE:
        return shape(colour, "-43,54! -54,76 -56,100! -36,82 -26,66!")
    outer = " ".join(_whole(kind.value).split()[:-2])
    outline = f"{aside(outer)} -46,{lip + 10}! -26,{lip + 6} -8,22 4,0!"
    return shape(colour, outline) + gouge(aside(_strands(kind, lip + 20)), 3)


def moustache(kind: Moustache, colour: str, turn: float, y: float, *, profile: bool) -> str:
    if kind is Moustache.NONE:
        return ""
    if profile:
        return moved(fine(shape(colour, kind.value), 2.4), -50, y)
    both = seen_from(turn, f"{kind.value}|{mirrored(kind.value)}")
    return moved(fine(shape(colour, both), 2.4), 0, y)
