"""A shorthand for a run of brush strokes in named colours.

A sketch has a brush and a path on each line; an indented line carries the path on.

| Brush | Paints |
|---|---|
| `red` | a red shape with an ink outline |
| `red*` | a red shape with none |
| `red:3` | a red line, 3 wide |
| `red=3` | a red cord, 3 wide, outlined in ink |
| `line`, `fine` | an ink line |

An outline may end in `&`, to be painted again mirrored about x = 0.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from art.pen.brushes import band, card, line, shape, tint
from art.pen.placing import paired


@dataclass(frozen=True, slots=True)
class Palette:
    """Turns sketches into SVG, in one set of named colours."""

    colours: Mapping[str, str]
    weight: float

    def dipped(self, **roles: str) -> Self:
        """Return a palette in which each role, such as `coat`, stands for one of the colours."""
        named = {role: self.colours[colour] for role, colour in roles.items()}
        return replace(self, colours={**self.colours, **named})

    def __call__(self, sketch: str) -> str:
        lines = re.sub(r"\n +", " ", sketch).strip().splitlines()
        return "".join(self._stroke(*line.split(" ", 1)) for line in lines if line)

    def card(self, height: int, picture: str) -> str:
        return card(self.colours["paper"], height, picture, self.weight)

    def _stroke(self, brush: str, outline: str) -> str:
        if outline.endswith("&"):
            return paired(self._stroke(brush, outline[:-1].strip()))
        if brush in ("line", "fine"):
            return line(outline, self.weight * (0.55 if brush == "fine" else 1))
        name, kind, width = re.split("([*:=]|$)", brush, maxsplit=1)
        colour = self.colours[name]
        if kind == ":":
            return line(outline, float(width), colour)
        if kind == "=":
            return band(colour, outline, float(width))
        return tint(colour, outline) if kind else shape(colour, outline)
