"""Putting drawings where they go."""

from collections.abc import Iterable

from art.sprite import WIDTH

Point = tuple[float, float]


def place(
    part: str, x: float, y: float, scale: float = 1, turn: float = 0, *, mirror: bool = False
) -> str:
    """Put a part's origin at (x, y), scaled, turned clockwise in degrees, and perhaps mirrored."""
    transform = f"translate({round(x, 1):g} {round(y, 1):g})"
    if turn:
        transform += f"rotate({round(turn, 1):g})"
    if mirror:
        transform += f"scale({-scale:.3g} {scale:.3g})"
    elif scale != 1:
        transform += f"scale({scale:.3g})"
    return f'<use href="#{part}" transform="{transform}"/>'


def moved(
    shapes: str, x: float, y: float, scale: float = 1, turn: float = 0, *, mirror: bool = False
) -> str:
    """Do for shapes that are used once what `place` does for a part."""
    across = -scale if mirror else scale
    transform = f"translate({x:g} {y:g})rotate({turn:g})scale({across:g} {scale:g})"
    return f'<g transform="{transform}">{shapes}</g>'


def transformed(transform: str, *shapes: str) -> str:
    return f'<g transform="{transform}">{"".join(shapes)}</g>'


def stretched(part: str, x: float, y: float, wide: float, tall: float, turn: float = 0) -> str:
    """Place a part with one scale for its width and another for its height."""
    transform = f"translate({x:g} {y:g})rotate({turn:g})scale({wide:.3g} {tall:.3g})"
    return f'<use href="#{part}" transform="{transform}"/>'


def flipped(drawing: str) -> str:
    """The mirror image of a whole card's drawing."""
    return moved(drawing, WIDTH, 0, mirror=True)


def paired(*shapes: str) -> str:
    """The shapes and their mirror image across x = 0."""
    return "".join(shapes) + transformed("scale(-1 1)", *shapes)


def strewn(part: str, scale: float, *spots: Point) -> str:
    return "".join(place(part, x, y, scale) for x, y in spots)


def layers(*drawings: str | Iterable[str]) -> str:
    """Drawings from back to front."""
    return "".join("".join(drawing) for drawing in drawings)
