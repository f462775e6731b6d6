"""The pen and the pip layouts that the two French-suited decks share."""

from art.sprite import WIDTH, place

INK = "#221c26"
PAPER = "#fffcf3"
SUITS = "DCSB"

Point = tuple[float, float]


def shape(path: str, fill: str) -> str:
    """An outlined area; it takes its outline from the `inked` group around it."""
    return f'<path d="{path}" fill="{fill}"/>'


def flat(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}" stroke="none"/>'


def shade(path: str, colour: str = INK, opacity: float = 0.22) -> str:
    return f'<path d="{path}" fill="{colour}" fill-opacity="{opacity:g}" stroke="none"/>'


def line(path: str, width: float = 0.8, colour: str = INK) -> str:
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width:g}"/>'


def dots(path: str, size: float, gap: float, colour: str) -> str:
    return (
        f'<path d="{path}" stroke="{colour}" stroke-width="{size:g}"'
        f' stroke-dasharray=".01 {gap:g}"/>'
    )


def band(path: str, width: float, colour: str, beads: str = "") -> str:
    """An outlined ribbon along a path, perhaps sewn with beads."""
    ribbon = line(path, width + 1.8) + line(path, width, colour)
    return ribbon + (dots(path, width / 2, width * 0.95, beads) if beads else "")


def pearls(path: str, size: float, colour: str) -> str:
    return dots(path, size + 1.5, size + 0.9, INK) + dots(path, size, size + 0.9, colour)


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}"/>'


def moved(transform: str, *shapes: str) -> str:
    return f'<g transform="{transform}">{"".join(shapes)}</g>'


def paired(*shapes: str) -> str:
    """The shapes and their mirror image across x = 0."""
    return "".join(shapes) + moved("scale(-1 1)", *shapes)


def strewn(part: str, scale: float, *spots: Point) -> str:
    return "".join(place(part, x, y, scale) for x, y in spots)


def inked(width: float, *shapes: str) -> str:
    return (
        f'<g fill="none" stroke="{INK}" stroke-width="{width:g}" stroke-linejoin="round"'
        f' stroke-linecap="round">{"".join(shapes)}</g>'
    )


def panel(height: int, inset: float, radius: float, fill: str, edge: str = "none") -> str:
    return (
        f'<rect x="{inset:g}" y="{inset:g}" width="{WIDTH - 2 * inset:g}"'
        f' height="{height - 2 * inset:g}" rx="{radius:g}" fill="{fill}" stroke="{edge}"/>'
    )


def pip_spots(count: int) -> list[Point]:
    """Where the signs of a card from 2 to 10 stand, each axis running from -1 to 1."""
    sides: list[float] = []
    if count >= 4:
        sides = [-1, 1] if count < 6 else [-1, 0, 1] if count < 9 else [-1, -1 / 3, 1 / 3, 1]
    middle: dict[int, list[float]] = {
        2: [-1, 1],
        3: [-1, 0, 1],
        5: [0],
        7: [-0.5],
        8: [-0.5, 0.5],
        9: [0],
        10: [-2 / 3, 2 / 3],
    }
    return [(x, y) for y in sides for x in (-1.0, 1.0)] + [(0.0, y) for y in middle.get(count, [])]
