"""Cupid, about 130 tall, standing on the origin."""

from art.parts.faces import Face, View
from art.parts.features import Eyes, Nose
from art.parts.hair import Cut
from art.parts.inks import GOLD, RED, SKIN, SKY, WHITE
from art.pen.brushes import limb, line, shape
from art.pen.placing import layers, moved, place
from art.pen.woodcut import gouge

_BLINDFOLD = shape(WHITE, "-14,-6! 0,-7 14,-6! 24,-10! 21,-3! 25,4! 14,0! 0,1 -14,1!") + line(
    "-12,-3 12,-3", 0.5
)


def cupid(*, blindfolded: bool) -> str:
    """His left hand is stretched out to (-38, -74)."""
    wing = layers(
        shape(
            SKY,
            "8,-76! 18,-96 34,-108 52,-110! 48,-99! 51,-94! 43,-88! 44,-81! 35,-78! 33,-70! 12,-62!",
            5,
        ),
        gouge("16,-78 30,-94 47,-101|18,-73 30,-84 42,-88|18,-69 26,-75 35,-78", 1.1),
    )
    face = Face(
        View.TURNED, GOLD, Cut.CURLS, Nose.SNUB, Eyes.WIDE, frown=-3, smile=4, jaw=51, lady=True
    )
    return layers(
        wing,
        moved(wing, 2, -24, 0.75, mirror=True),
        limb(SKIN, "7,-44,17 13,-27,13 20,-18,10 24,-8,7", 3),
        shape(SKIN, "20,-9! 28,-10! 29,-2 19,1 17,-2"),
        limb(SKIN, "-6,-44,17 -9,-26,13 -7,-16,11 -6,-4,7", 3),
        shape(SKIN, "-10,-6! -2,-6! -2,0 -17,1 -16,-2"),
        limb(SKIN, "-8,-75,11 -22,-71,9 -34,-74,7", 2),
        shape(SKIN, "-6,-83 -13,-76 -13,-62 -16,-50 -12,-40 14,-40 15,-52 13,-64 14,-77 7,-83", 4),
        gouge("-9,-67 -5,-65 -1,-67|-4,-55 -2,-53 0,-55", 1),
        shape(RED, "-16,-51! 0,-47 16,-52! 30,-50 40,-38! 28,-40 17,-41! 2,-33 -16,-39!", 4),
        gouge("-13,-45 0,-41 14,-47", 1.1),
        moved(face.wearing(_BLINDFOLD * blindfolded), 0, -102, 1.05),
        limb(SKIN, "12,-76,11 20,-63,9 12,-61,8 2,-68,7", 2),
        place("fist", -2, -71, 0.6, 30),
        place("fist", -38, -74, 0.6),
    )
