"""A short notation for inked shapes, shared by the Piacentine and the Trevisane.

A sketch has a brush and a path on each line; an indented line carries the path on.

| Brush | Paints |
|---|---|
| `red` | a red shape with an ink outline |
| `red*` | a red shape with none |
| `red:3` | a red line, 3 wide |
| `red=3` | a red cord, 3 wide, outlined in ink |
| `line`, `fine` | an ink line |

A path is SVG's, and also knows `O x y r` (a circle) and `X x y x y dx dy n` (n strokes of
dx, dy from one point to the other: hatching, or beads when both are 0). A path of absolute
points may end in `|`, to close it with its mirror image about x = 0; any path may end in `&`,
to be painted again mirrored.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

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


@dataclass(frozen=True, slots=True)
class Pen:
    """Turns sketches into SVG, in one set of named colours."""

    colours: Mapping[str, str]
    weight: float

    def dipped(self, **roles: str) -> Self:
        """Return a pen in which each role, such as `coat`, stands for one of the colours."""
        named = {role: self.colours[colour] for role, colour in roles.items()}
        return replace(self, colours={**self.colours, **named})

    def __call__(self, sketch: str) -> str:
        lines = re.sub(r"\n +", " ", sketch).strip().splitlines()
        return "".join(self._stroke(*line.split(" ", 1)) for line in lines if line)

    def inked(self, picture: str) -> str:
        """A picture's shapes inherit their outline from here."""
        return (
            f'<g fill="none" stroke="{self.colours["ink"]}" stroke-width="{self.weight}"'
            f' stroke-linecap="round" stroke-linejoin="round">{picture}</g>'
        )

    def card(self, height: int, picture: str) -> str:
        paper = f'<rect width="200" height="{height}" rx="12" fill="{self.colours["paper"]}"/>'
        return paper + self.inked(picture)

    def _stroke(self, brush: str, path: str) -> str:
        if path.endswith("&"):
            half = self._stroke(brush, path[:-1].strip())
            return f'{half}<g transform="scale(-1 1)">{half}</g>'
        if path.endswith("|"):
            path = _symmetric(path[:-1])
        path = re.sub(r"O[-\d. ]+", _circle, path)
        path = re.sub(r"X[-\d. ]+", _hatching, path)
        path = re.sub(r" (?=[-A-Za-z])", "", path)
        return "".join(f'<path d="{path}"{paint}/>' for paint in self._coats(brush))

    def _coats(self, brush: str) -> list[str]:
        if brush == "line":
            return [""]
        if brush == "fine":
            return [f' stroke-width="{self.weight * 0.55:.2g}"']
        name, kind, width = re.split("([*:=]|$)", brush, maxsplit=1)
        colour = self.colours[name]
        if not width:
            return [f' fill="{colour}"' + (' stroke="none"' if kind else "")]
        line = f' stroke="{colour}" stroke-width="{width}"'
        outline = f' stroke-width="{float(width) + self.weight * 1.5:.3g}"'
        return [outline, line] if kind == "=" else [line]
