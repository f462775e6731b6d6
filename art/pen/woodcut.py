"""The marks of a woodcut: hatching that tapers, and lines that swell."""

import cmath
import math
from collections.abc import Iterator
from itertools import pairwise

from art.pen.curves import Knot, knots_of, snap, trace, unit, written

INK = "#261c18"
HATCH_SLANT = -28
HATCH_STEP = 2.4


def _black(data: str, transform: str = "") -> str:
    placed = f' transform="{transform}"' if transform else ""
    return f'<path d="{data}" fill="{INK}" stroke="none"{placed}/>' if data else ""


def hatching(knots: list[Knot], depth: float) -> str:
    """Wedges cut in from the right-hand edge, as if lit from the left.

    They are written in a frame where they are level and 5 apart: whole numbers keep a sprite small.
    """
    edge = [point / cmath.rect(1, math.radians(HATCH_SLANT)) for point in trace(knots)]
    heights = [point.imag / HATCH_STEP for point in edge]
    data, pen = "", 0j
    for row in range(math.ceil(min(heights)), math.ceil(max(heights))):
        y = row * HATCH_STEP
        crossings = sorted(
            a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag)
            for a, b in pairwise([*edge, edge[0]])
            if (a.imag < y) != (b.imag < y)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            start = complex(round(right), row * 5 - 1)
            length = round(min(depth * 1.6, (right - left) * 0.48))
            if length > 1:
                data += f"m{written(start - pen)}l-{length} 1 {length} 2"
                pen = start + 3j
    return _black(data, f"rotate({HATCH_SLANT})scale(1 {HATCH_STEP / 5:g})")


def _strokes(curves: str) -> Iterator[tuple[complex, complex, complex]]:
    """Each stroke of two or three points, as its start, its control point and its end."""
    for curve in curves.split("|"):
        start, *middle, end = (point for point, _corner in knots_of(curve))
        halfway = (start + end) / 2
        (passing,) = middle or [halfway]
        yield start, 2 * passing - halfway, end


def gouge(curves: str, width: float = 1.5) -> str:
    """Lines that swell to `width` and end in points. Each has two points or three."""
    data = ""
    for start, control, end in _strokes(curves):
        swell = unit(end - start) * 1j * width
        there = written(snap(control + swell - start), snap(end - start))
        back = written(snap(control - swell - end), -snap(end - start))
        data += f"M{written(snap(start))}q{there}q{back}"
    return _black(data)


def folds(curves: str, depth: float = 5) -> str:
    """Creases in cloth: each is a gouge, with a comb of strokes that is widest in its middle."""
    data, pen = "", 0j
    for start, control, end in _strokes(curves):
        teeth = round(abs(end - start) / 3)
        for tooth in range(1, teeth):
            t = tooth / teeth
            root = snap((1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end)
            length = round(depth * math.sin(math.pi * t**1.4))
            stroke = snap(unit(end - start) * (0.45 + 0.9j) * length)
            if length > 1:
                data += f"m{written(root - pen, stroke)}"
                pen = root + stroke
    return gouge(curves, 1.7) + (f'<path d="{data}" stroke-width=".6"/>' if data else "")
