"""How an outline is written. Every brush takes either way.

As the points that it passes through: `"10,20 30,25! 40,60"`. A `!` makes a point a corner, and `|`
starts another curve. Only an outline written so can be hatched.

As an SVG path, which also knows `O x y r` (a circle) and `X x y x y dx dy n` (n strokes of dx, dy
from one point to the other). A path of absolute points may end in `|`, to close it with its mirror
image about x = 0.
"""

import re

from art.pen.curves import knots_of, through

NUMBER = r"-?\d*\.?\d+"


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(NUMBER, text)]


def _circle(match: re.Match[str]) -> str:
    x, y, r = _numbers(match[0])
    return f"M{x - r:g} {y:g}a{r:g} {r:g} 0 1 0 {2 * r:g} 0a{r:g} {r:g} 0 1 0 {-2 * r:g} 0Z"


def _hatching(match: re.Match[str]) -> str:
    x0, y0, x1, y1, dx, dy, count = _numbers(match[0])
    steps = [i / (count - 1) for i in range(int(count))]
    return "".join(
        f"M{round(x0 + (x1 - x0) * t, 1):g} {round(y0 + (y1 - y0) * t, 1):g}l{dx:g} {dy:g}"
        for t in steps
    )


def _symmetric(half: str) -> str:
    commands = re.findall("[MLQC]", half)
    numbers = _numbers(half)
    points = [f"{-x:g} {y:g}" for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    back = f"L{points.pop()}"
    for command in reversed(commands[1:]):
        back += command + " ".join(points.pop() for _ in range(" LQC".index(command)))
    return f"{half}{back}Z"


def is_path(outline: str) -> bool:
    return outline[:1].isalpha()


def path_data(outline: str, *, closed: bool = False) -> str:
    """A path says for itself whether it is closed."""
    if not is_path(outline):
        return "".join(through(knots_of(curve), closed=closed) for curve in outline.split("|"))
    if outline.endswith("|"):
        outline = _symmetric(outline[:-1])
    outline = re.sub(r"O[-\d. ]+", _circle, outline)
    outline = re.sub(r"X[-\d. ]+", _hatching, outline)
    return re.sub(r" (?=[-A-Za-z])", "", outline)
