"""Smooth curves through points."""

import re
from collections.abc import Callable, Iterator

Knot = tuple[complex, bool]
Segment = tuple[complex, complex, complex, complex]


def knots_of(curve: str) -> list[Knot]:
    return [
        (complex(*map(float, word.rstrip("!").split(","))), word.endswith("!"))
        for word in curve.split()
    ]


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0


def _segments(knots: list[Knot], *, closed: bool) -> list[Segment]:
    count = len(knots)

    def heading(i: int) -> complex:
        point, corner = knots[i % count]
        if corner or (not closed and i in (0, count - 1)):
            return 0
        return unit(unit(knots[(i + 1) % count][0] - point) + unit(point - knots[i - 1][0]))

    segments = []
    for i in range(count if closed else count - 1):
        start, end = knots[i][0], knots[(i + 1) % count][0]
        reach = abs(end - start) * 0.36
        segments.append((start, start + heading(i) * reach, end - heading(i + 1) * reach, end))
    return segments


def snap(point: complex) -> complex:
    """Round to half a unit, which no screen shows and which keeps the sprite small."""
    return complex(round(point.real * 2) / 2, round(point.imag * 2) / 2)


def written(*points: complex) -> str:
    return " ".join(f"{p.real + 0:g} {p.imag + 0:g}" for p in points).replace(" -", "-")


def through(knots: list[Knot], *, closed: bool) -> str:
    data = "M" + written(snap(knots[0][0]))
    for start, first, second, end in _segments(knots, closed=closed):
        steps = [snap(point) - snap(start) for point in (first, second, end)]
        straight = first == start and second == end
        data += "l" + written(steps[2]) if straight else "c" + written(*steps)
    return data + "z" * closed


def trace(knots: list[Knot]) -> Iterator[complex]:
    for a, b, c, d in _segments(knots, closed=True):
        for t in (0, 0.25, 0.5, 0.75):
            yield (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d


def warped(curves: str, move: Callable[[float, float], tuple[float, float]]) -> str:
    """The same curves, with every point moved."""

    def one(found: re.Match[str]) -> str:
        x, y = move(float(found[1]), float(found[2]))
        return f"{round(x)},{round(y)}"

    return re.sub(r"(-?[\d.]+),(-?[\d.]+)", one, curves)


def mirrored(curves: str) -> str:
    return warped(curves, lambda x, y: (-x, y))
