"""Eyes, noses and mouths, four times too large: the pen's half unit is too coarse for an eyelid.

They are drawn as seen from the front, or in profile facing left. The origin is between the cheeks.
"""

from enum import Enum

from art.parts.inks import RED, WHITE
from art.pen.brushes import disc, line, tint
from art.pen.curves import warped
from art.pen.placing import layers
from art.pen.woodcut import INK, gouge


class Eyes(Enum):
    """How far the upper lid rises, and where the pupil sits."""

    WIDE = (10, -11)
    CALM = (7.5, -10)
    NARROW = (5, -9)
    LOWERED = (3, -6.5)


class Nose(Enum):
    """How long it is, how far it juts, and how high its bridge stands."""

    STRAIGHT = (18, 12, 0)
    SMALL = (14, 8, -1)
    SNUB = (12, 13, -4)
    HOOKED = (23, 13, 7)
    LONG = (24, 17, 1)
    BROAD = (19, 16, -3)


CHEEK = 52


def seen_from(turn: float, points: str) -> str:
    """Move points round a head whose middle line has turned `turn` units to the left."""
    return warped(points, lambda x, y: (x - turn * max(0, 1 - (x / CHEEK) ** 2), y))


def eye(kind: Eyes, side: int, turn: float, gaze: float) -> str:
    def at(points: str) -> str:
        return seen_from(turn, warped(points, lambda x, y: (x * side, y)))

    rise, pupil = kind.value
    centre = 23 * side - turn * 0.8 - gaze
    return layers(
        tint(WHITE, at(f"10,-8! 22,{-8 - rise} 37,-8! 23,-2")),
        disc(INK, round(centre), pupil, 3.2 + rise / 3.5, outline=False),
        gouge(at(f"8,-7 22,{-8.5 - rise} 41,-7"), 4.6),
        gouge(at(f"11,-5 24,-1.5 37,-6|11,-16 23,{-18 - rise / 2} 37,-16"), 1.8),
    )


def brow(tilt: float, weight: float, side: int, turn: float) -> str:
    arch = f"{6 * side},{-25 + tilt} {23 * side},{-31 + tilt / 4} {43 * side},{-24 - tilt * 0.7}"
    return gouge(seen_from(turn, arch), weight)


def nose(kind: Nose, turn: float) -> str:
    length, jut, bridge = kind.value
    if not turn:
        wing = jut * 0.5 + 4
        tip = f"{-wing},{length - 2} {1 - wing},{length + 3} -4,{length + 3} 0,{length + 6} 4,{length + 3} {wing - 1},{length + 3} {wing},{length - 2}"
        return line(tip, 2.6) + gouge(f"7,-24 {5 + bridge / 3:.1f},-2 {wing - 1},{length - 2}", 3)
    x = -turn - 4
    ridge = f"{x - 2},-24 {x},-12 {x - jut * 0.4 - bridge:.1f},{length / 2 - 6} {x - jut},{length - 1} {x - jut + 4},{length + 5} {x + 2},{length + 5}"
    return line(ridge, 2.8) + gouge(
        f"{x + 1},{length + 3} {x + 11},{length + 3} {x + 11},{length - 6}", 3
    )


def mouth(y: float, smile: float, turn: float, lips: float) -> str:
    corner = y - smile
    red = f"-12,{corner}! -5,{y - lips * 0.6:.1f} 0,{y - 2}! 5,{y - lips * 0.6:.1f} 12,{corner}! 6,{y + lips} -6,{y + lips}"
    return layers(
        tint(RED, seen_from(turn, red)),
        gouge(seen_from(turn, f"-18,{corner} 0,{y + 1} 18,{corner}"), 3),
        gouge(seen_from(turn, f"-7,{y + 16} 0,{y + 14} 8,{y + 16}"), 2.4),
    )


def profile_line(kind: Nose, chin: float, jaw: float) -> str:
    """From the brow to the nape."""
    length, jut, bridge = kind.value
    return (
        f"-36,-62 -45,-38 -47,-22 -45,-12 {-50 - jut * 0.3 - bridge:.1f},{length / 2 - 6}"
        f" {-50 - jut},{length - 1} {-46 - jut},{length + 5} -47,{length + 7}! -49,{length + 16}"
        f" -44,{length + 21}! -47,{length + 26} -43,{length + 33} {-jaw - 1},{chin - 8}"
        f" -34,{chin} -8,{chin - 4} 26,46 48,0 40,-60 0,-76"
    )


def profile_features(eyes: Eyes, kind: Nose, tilt: float, weight: float, smile: float) -> str:
    rise, pupil = eyes.value
    length = kind.value[0]
    y = length + 21
    return layers(
        tint(WHITE, f"-35,{-8 - rise}! -13,-8! -34,-2!"),
        disc(INK, -29, pupil + 1, 3 + rise / 4, outline=False),
        gouge(f"-39,{-8 - rise} -26,{-8 - rise} -10,-7", 4.6),
        gouge(f"-45,{-26 + tilt} -28,-30 -6,{-22 - tilt / 2}", weight),
        tint(RED, f"-48,{y - 6}! -32,{y - smile}! -46,{y + 7}! -44,{y}!"),
        gouge(f"-35,-2 -24,-2 -14,-6|-46,{y} -37,{y} -28,{y - smile}", 2.4),
        gouge(f"-51,{length + 2} -41,{length + 1} -40,{length - 7}", 3),
    )
