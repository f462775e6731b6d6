"""Coins struck with a head, goblets with handles, daggers and clubs."""

from art.parts.faces import Face, View
from art.parts.features import Nose
from art.parts.hair import Cut
from art.parts.inks import AMBER, BLUE, BLUSH, GOLD, GREEN, PALE_GOLD, RED, SKIN, SKY
from art.pen.brushes import band, beads, disc, fine, line, shape, star, tint, turned
from art.pen.placing import layers, moved, paired, place
from art.pen.woodcut import INK, gouge

_HEAD = Face(View.PROFILE, AMBER, Cut.CURLS, Nose.STRAIGHT).wearing(
    band(RED, "-11,-12 2,-13 15,-7", 2.2)
)

_COIN = layers(
    disc(INK, 0.6, 0.5, 30),
    disc(GOLD, 0, 0, 30),
    beads(RED, "O0 0 26.5", 3, 5.85),
    fine(disc(GOLD, 0, 0, 23), 0.8),
    moved(_HEAD.replace(SKIN, PALE_GOLD).replace(BLUSH, GOLD), 0, -2, 0.78),
)

_CUP = layers(
    paired(band(GOLD, "16,-22 24,-24 24,-12 15,-1", 2.2)),
    turned(GOLD, "0,6 4,8! 3,24 8,30 17,33! 17,38! 0,39", 5),
    turned(GREEN, "0,13 7,16 7,20 0,23"),
    turned(RED, "0,-26 18,-26! 18,-10 13,4 0,11", 7),
    turned(GOLD, "0,-16 18,-18! 18,-9! 0,-6", 4),
    line("-16,-10! -11,-16! -6,-8! 0,-15! 6,-8! 11,-16! 16,-10!", 0.8),
    turned(RED, "0,-35 9,-33 17,-27! 0,-26", 4),
    band(GOLD, "-19,-27 0,-25 19,-27", 3),
    disc(GOLD, 0, -36, 3),
)

_SWORD = layers(
    turned(BLUE, "0,-68! 5,-46 8,0 8,28! 0,28!", 6),
    tint(SKY, "0,-63! -4,-45 -7,0 -7,27! 0,27!"),
    gouge("0,-60 0,28", 1.5),
    turned(RED, "0,34 3,34! 5.5,46 3,58! 0,58"),
    band(GOLD, "-17,40 -17,32 -8,30 8,32 17,30 17,22", 4.5),
    turned(GOLD, "0,23! 7,29 0,38!"),
    moved(star(GOLD, 5, 4, 6.5, petals=True), 0, 62),
)


def _club(wood: str) -> str:
    outline = "0,-68 11,-63 15,-50 12,-38 14,-28 9,-16 9,-2 6,12 5,40 7,62 0,68 -7,62 -5,40 -7,18 -6,4 -11,-12 -10,-26 -15,-40 -13,-60"
    knots = "3,-54 7,-50 4,-44 1,-49|-6,-34 -2,-30 -4,-24 -8,-29|2,-12 5,-8 2,-3 0,-8"
    return layers(
        place("leaf", 8, -10, 0.55, 38),
        shape(wood, outline, 6),
        fine(shape(PALE_GOLD, knots), 0.8),
        gouge("-6,-60 -9,-50 -7,-38|3,-38 4,-28 2,-16|-2,0 -1,24 -1,54", 1.2),
    )


SIGNS = {
    "coin": _COIN,
    "cup": _CUP,
    "sword": _SWORD,
    "baton": _club(GREEN),
    "red-baton": _club(RED),
}
