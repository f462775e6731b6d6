"""The northern swords and batons, woven over and under each other about the origin.

They place the parts `hilt`, `knob`, `sword` and `posy`.
"""

import math
from dataclasses import dataclass
from itertools import product

from art.parts.inks import WHITE
from art.pen.brushes import line, shape, tint
from art.pen.placing import Point, layers, moved, paired, place, strewn, transformed

# A sword is an arc of a circle whose centre is this far from the card's, on a card this tall.
ARC_CENTRE = 155
ARC_CARD = 435
ARC_REACH = math.radians(52)
RADII = {1: (217,), 2: (205, 229), 3: (197, 216, 235)}

STAVE_LEAN = 14
OFFSETS = {1: (0,), 2: (-16, 16), 3: (-25, 0, 25)}


def _strip(path: str, colour: str, width: float, longer: str = "") -> str:
    """It has open ends; a `longer` filling hides the seam where it patches a weave."""
    filling = longer or path
    coats = line(path, width + 3) + line(filling, width, colour) + line(filling, 1.4, WHITE)
    return f'<g stroke-linecap="butt">{coats}</g>'


def _on_arc(radius: float, angle: float) -> Point:
    return round(ARC_CENTRE - radius * math.cos(angle), 1), round(radius * math.sin(angle), 1)


def _arc(radius: float, start: float, end: float) -> str:
    (x0, y0), (x1, y1) = _on_arc(radius, start), _on_arc(radius, end)
    return f"M{x0} {y0}A{radius} {radius} 0 0 0 {x1} {y1}"


@dataclass(frozen=True, slots=True)
class Weave:
    height: int
    blade: str
    staves: tuple[str, str]
    metal: str
    jewel: str
    odd_sword: float = 1
    """The scale of the one that stands in the middle."""

    def cards(self) -> dict[str, str]:
        middle, scale = self.height / 2, round(self.height / ARC_CARD, 2)
        swords = {
            f"{n}S": transformed(
                f"translate(100 {middle:g})scale({min(scale, 0.88)} {scale})", self._swords(n)
            )
            for n in range(2, 8)
        }
        return swords | {f"{n}B": moved(self._batons(n), 100, middle) for n in range(2, 8)}

    def _curved_sword(self, radius: float, width: float) -> str:
        turn = 52
        tip = shape(self.blade, f"M{-width / 2 - 0.7} 1Q-9 -8 -13 -22Q3 -14 {width / 2 + 0.7} 1")
        collar = shape(self.metal, f"M{-width / 2 - 1} -15h{width + 2}v30h{-width - 2}Z")
        return layers(
            _strip(_arc(radius, -ARC_REACH, ARC_REACH), self.blade, width),
            moved(tip, *_on_arc(radius, -ARC_REACH), turn=turn),
            moved(collar + tint(self.jewel, "M0 -9l4 9l-4 9l-4 -9Z"), *_on_arc(radius, 0)),
            place("hilt", *_on_arc(radius, ARC_REACH), 0.55 + width / 18, -turn),
        )

    def _swords(self, number: int) -> str:
        radii = RADII[number // 2]
        width = 17 - 3 * len(radii)
        picture = paired(*(self._curved_sword(radius, width) for radius in radii))
        for (i, over), (j, under), end in product(enumerate(radii), enumerate(radii), (0, 1)):
            if (i + j + end) % 2 == 0:
                x = (under**2 - over**2) / (4 * ARC_CENTRE)
                angle = math.acos((ARC_CENTRE - x) / over) * (1 if end else -1)
                short, long = (_arc(over, angle - by, angle + by) for by in (0.04, 0.043))
                picture += _strip(short, self.blade, width, long)
        if number % 2:
            return picture + place("sword", 0, 0, self.odd_sword * (1.15 - 0.06 * len(radii)))
        return picture + place("posy", 0, 0, 1.75 - 0.2 * len(radii))

    def _baton(self, colour: str, width: float, shorter: int = 0, outward: float = 0) -> str:
        """The end that leans out towards a corner stops short of the corner value."""

        def end(reach: float) -> str:
            ferrule = shape(self.metal, f"M{-width / 2 - 1} 0h{width + 2}v20h{-width - 2}Z")
            rings = line(f"X{-width / 2} 10 {-width / 2} 17 {width} 0 3", 1.2)
            return moved(ferrule + rings + place("knob", 0, 0, width / 11), 0, -reach)

        full = self.height // 2 - 46
        top, foot = (full - (36 if outward * side > 0 else shorter) for side in (1, -1))
        return (
            _strip(f"M0 {-top}V{foot}", colour, width) + end(top) + moved(end(foot), 0, 0, turn=180)
        )

    def _batons(self, number: int) -> str:
        offsets = OFFSETS[number // 2]
        width = 16 - 2.5 * len(offsets)
        # The odd one stands out above the rest, so that it can be counted.
        picture, shorter = "", max(28 if number % 2 else 10, self.height // 2 - 189)
        for colour, lean in zip(self.staves, (STAVE_LEAN, -STAVE_LEAN), strict=True):
            picture += layers(
                moved(self._baton(colour, width, shorter, x * lean), x, 0, turn=lean)
                for x in offsets
            )
        sine = math.sin(math.radians(STAVE_LEAN))
        for (i, over), (j, under) in product(enumerate(offsets), repeat=2):
            y, half = round((over - under) / (2 * sine)), round((width + 3) * 2.1)
            if (i + j) % 2 == 0 and abs(i - j) < 2:
                patch, longer = (f"M0 {y - by}v{2 * by}" for by in (half, half + 1))
                picture += moved(
                    _strip(patch, self.staves[0], width, longer), over, 0, turn=STAVE_LEAN
                )
        picture += self._baton(self.metal, width, -8) * (number % 2)
        return picture + strewn("posy", 0.85, (-64, 0), (64, 0)) * (number < 6)
