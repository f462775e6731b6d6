"""What an outline can be painted with. A shape takes its own line from the `inked` group round it."""

import cmath
import math

from art.pen.curves import Knot, knots_of, through, unit
from art.pen.outlines import is_path, path_data
from art.pen.woodcut import INK, hatching
from art.sprite import WIDTH


def _filled(colour: str, knots: list[Knot], shade: float, *, closed: bool = True) -> str:
    data = through(knots, closed=closed)
    area = f'<path d="{data}" fill="{colour}"/>'
    if not shade:
        return area
    # An open outline is hatched as if a straight line closed it.
    edge = knots if closed else [(knots[0][0], True), *knots[1:-1], (knots[-1][0], True)]
    # The outline again, a little lower and to the right, thickens the line on the dark side.
    return f'<path d="{data}" transform="translate(.7 .4)"/>{area}{hatching(edge, shade)}'


def shape(colour: str, outline: str, shade: float = 0) -> str:
    """An outlined shape, hatched `shade` units deep on its dark side."""
    if is_path(outline):
        return f'<path d="{path_data(outline)}" fill="{colour}"/>'
    return "".join(_filled(colour, knots_of(curve), shade) for curve in outline.split("|"))


def joined(colour: str, curve: str, shade: float = 0) -> str:
    """A shape with no outline from its last point to its first, to grow out of another."""
    return _filled(colour, knots_of(curve), shade, closed=False)


def turned(colour: str, half: str, shade: float = 0) -> str:
    """A shape symmetrical about x = 0, from its right half."""
    knots = knots_of(half)
    other = [(-point.conjugate(), corner) for point, corner in reversed(knots) if point.real]
    return _filled(colour, knots + other, shade)


def limb(colour: str, spine: str, shade: float = 4) -> str:
    """A tube through points written `x,y,width`."""
    joints = [[float(number) for number in word.split(",")] for word in spine.split()]
    points = [complex(x, y) for x, y, _ in joints]
    last = len(points) - 1
    left, right = [], []
    for i, point in enumerate(points):
        along = unit(points[min(i + 1, last)] - point) + unit(point - points[max(i - 1, 0)])
        across = unit(along) * 0.5j * joints[i][2]
        left.append((point + across, i in (0, last)))
        right.append((point - across, i in (0, last)))
    return _filled(colour, left + right[::-1], shade)


def tint(colour: str, outline: str) -> str:
    """Colour with no outline."""
    return f'<path d="{path_data(outline, closed=True)}" fill="{colour}" stroke="none"/>'


def wash(outline: str, colour: str = INK, opacity: float = 0.22) -> str:
    """A tint that the drawing shows through."""
    return tint(colour, outline).replace("/>", f' fill-opacity="{opacity:g}"/>')


def line(outline: str, width: float = 0.9, colour: str = INK) -> str:
    stroke = "" if colour == INK else f' stroke="{colour}"'
    return f'<path d="{path_data(outline)}" stroke-width="{width:.3g}"{stroke}/>'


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


def pearls(colour: str, curves: str, size: float) -> str:
    """A string of outlined beads."""
    return beads(INK, curves, size + 1.5, size + 0.9) + beads(colour, curves, size, size + 0.9)


def panel(height: int, inset: float, radius: float, fill: str, edge: str = "none") -> str:
    """A rectangle set in from a card's edges."""
    return (
        f'<rect x="{inset:g}" y="{inset:g}" width="{WIDTH - 2 * inset:g}"'
        f' height="{height - 2 * inset:g}" rx="{radius:g}" fill="{fill}" stroke="{edge}"/>'
    )


def fine(drawing: str, width: float = 0.7) -> str:
    """The drawing with thinner outlines."""
    return f'<g stroke-width="{width:g}">{drawing}</g>'


def inked(width: float, *shapes: str) -> str:
    return (
        f'<g fill="none" stroke="{INK}" stroke-width="{width:g}" stroke-linejoin="round"'
        f' stroke-linecap="round">{"".join(shapes)}</g>'
    )


def card(paper: str, height: int, drawing: str, weight: float = 1.3) -> str:
    return panel(height, 0, 12, paper) + inked(weight, drawing)
