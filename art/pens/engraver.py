"""An engraver's pen: smooth outlines through points, tapered limbs and hatched shade.

A curve is written as the points it passes through, `"10,20 30,25! 40,60"`. A `!` makes a point
a corner, and `|` starts another curve.
"""

import cmath
import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

from art.sprite import moved

INK = "#261c18"
HATCH_STEP = 2.7
HATCH_SLANT = cmath.rect(1, math.radians(-28))

Knot = tuple[complex, bool]
Segment = tuple[complex, complex, complex, complex]


def _knots(curve: str) -> list[Knot]:
    return [
        (complex(*map(float, word.rstrip("!").split(","))), word.endswith("!"))
        for word in curve.split()
    ]


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0


def _segments(knots: list[Knot], *, closed: bool) -> list[Segment]:
    count = len(knots)

    def heading(i: int) -> complex:
        point, corner = knots[i % count]
        if corner or (not closed and i in (0, count - 1)):
            return 0
        return _unit(_unit(knots[(i + 1) % count][0] - point) + _unit(point - knots[i - 1][0]))

    segments = []
    for i in range(count if closed else count - 1):
        start, end = knots[i][0], knots[(i + 1) % count][0]
        reach = abs(end - start) * 0.36
        segments.append((start, start + heading(i) * reach, end - heading(i + 1) * reach, end))
    return segments


def _snap(point: complex) -> complex:
    """Round to half a unit, which no screen shows and which keeps the sprite small."""
    return complex(round(point.real * 2) / 2, round(point.imag * 2) / 2)


def _numbers(*points: complex) -> str:
    return " ".join(f"{p.real + 0:g} {p.imag + 0:g}" for p in points).replace(" -", "-")


def _data(knots: list[Knot], *, closed: bool) -> str:
    data = "M" + _numbers(_snap(knots[0][0]))
    for start, first, second, end in _segments(knots, closed=closed):
        steps = [_snap(point) - _snap(start) for point in (first, second, end)]
        straight = first == start and second == end
        data += "l" + _numbers(steps[2]) if straight else "c" + _numbers(*steps)
    return data + "z" * closed


def _path(curves: str, *, closed: bool) -> str:
    return "".join(_data(_knots(curve), closed=closed) for curve in curves.split("|"))


def _trace(knots: list[Knot]) -> Iterator[complex]:
    for a, b, c, d in _segments(knots, closed=True):
        for t in (0, 0.25, 0.5, 0.75):
            yield (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d


def _hatch(knots: list[Knot], depth: float) -> str:
    """Rule slanting strokes in from the right-hand edge, as if lit from the left."""
    if not depth:
        return ""
    edge = [point / HATCH_SLANT for point in _trace(knots)]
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
            start = _snap(complex(right, y) * HATCH_SLANT)
            stroke = _snap(-round(min(depth, (right - left) * 0.36)) * HATCH_SLANT)
            if stroke:
                data += f"m{_numbers(start - pen, stroke)}"
                pen = start + stroke
    return f'<path d="{data}" fill="none" stroke-width=".8" stroke-opacity=".5"/>' if data else ""


def _filled(colour: str, knots: list[Knot], shade: float, *, closed: bool = True) -> str:
    return f'<path d="{_data(knots, closed=closed)}" fill="{colour}"/>' + _hatch(knots, shade)


def shape(colour: str, curves: str, shade: float = 0) -> str:
    """An outlined shape, hatched `shade` units deep on its dark side."""
    return "".join(_filled(colour, _knots(curve), shade) for curve in curves.split("|"))


def joined(colour: str, curve: str, shade: float = 0) -> str:
    """A shape with no outline from its last point to its first, to grow out of another."""
    return _filled(colour, _knots(curve), shade, closed=False)


def turned(colour: str, half: str, shade: float = 0) -> str:
    """A shape symmetrical about x = 0, from its right half."""
    knots = _knots(half)
    other = [(-point.conjugate(), corner) for point, corner in reversed(knots) if point.real]
    return _filled(colour, knots + other, shade)


def limb(colour: str, spine: str, shade: float = 4) -> str:
    """A tube through points written `x,y,width`."""
    joints = [[float(number) for number in word.split(",")] for word in spine.split()]
    points = [complex(x, y) for x, y, _ in joints]
    last = len(points) - 1
    left, right = [], []
    for i, point in enumerate(points):
        along = _unit(points[min(i + 1, last)] - point) + _unit(point - points[max(i - 1, 0)])
        across = _unit(along) * 0.5j * joints[i][2]
        left.append((point + across, i in (0, last)))
        right.append((point - across, i in (0, last)))
    return _filled(colour, left + right[::-1], shade)


def tint(colour: str, curves: str) -> str:
    """Colour with no outline."""
    return f'<path d="{_path(curves, closed=True)}" fill="{colour}" stroke="none"/>'


def line(curves: str, width: float = 0.9, colour: str = INK) -> str:
    stroke = "" if colour == INK else f' stroke="{colour}"'
    return f'<path d="{_path(curves, closed=False)}" fill="none" stroke-width="{width:g}"{stroke}/>'


def band(colour: str, curves: str, width: float = 4) -> str:
    """An outlined strap or trim."""
    return line(curves, width + 1.8) + line(curves, width, colour)


def beads(colour: str, curves: str, size: float = 2, gap: float = 5) -> str:
    return line(curves, size, colour).replace("/>", f' stroke-dasharray=".1 {gap:g}"/>')


def braid(colour: str, jewels: str, curves: str, width: float = 5) -> str:
    """A trim set with a row of dots."""
    return band(colour, curves, width) + beads(jewels, curves, round(width * 0.45, 1), width)


def disc(colour: str, x: float, y: float, radius: float, *, outline: bool = True) -> str:
    stroke = "" if outline else ' stroke="none"'
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{colour}"{stroke}/>'


def star(colour: str, rays: int, inner: float, outer: float, *, petals: bool = False) -> str:
    knots = [
        (cmath.rect(inner if i % 2 else outer, math.pi * (i / rays - 0.5)), i % 2 or not petals)
        for i in range(rays * 2)
    ]
    return _filled(colour, [(point, bool(corner)) for point, corner in knots], 0)


def stretched(part: str, x: float, y: float, wide: float, tall: float, turn: float = 0) -> str:
    """Place a part with one scale for its width and another for its height."""
    transform = f"translate({x:g} {y:g})rotate({turn:g})scale({wide:.3g} {tall:.3g})"
    return f'<use href="#{part}" transform="{transform}"/>'


def flipped(drawing: str) -> str:
    """The mirror image of a whole card's drawing."""
    return moved(drawing, 200, 0, mirror=True)


def paired(drawing: str) -> str:
    """A drawing and its mirror image about x = 0."""
    return drawing + moved(drawing, 0, 0, mirror=True)


def fine(drawing: str, width: float = 0.7) -> str:
    """The drawing with thinner outlines."""
    return f'<g stroke-width="{width:g}">{drawing}</g>'


def layers(*drawings: str | Iterable[str]) -> str:
    """Drawings from back to front."""
    return "".join("".join(drawing) for drawing in drawings)


def card(paper: str, height: int, drawing: str) -> str:
    return (
        f'<rect width="200" height="{height}" rx="12" fill="{paper}"/><g stroke="{INK}"'
        f' stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round">{drawing}</g>'
    )
