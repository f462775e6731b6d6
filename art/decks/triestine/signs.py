"""Coins like compass roses, six-sided cups, scimitars and maces."""

from art.parts.inks import BLUE, GOLD, GREEN, RED, SLATE, WHITE
from art.pen.brushes import band, beads, disc, fine, line, shape, star, tint, turned
from art.pen.placing import layers, moved, paired
from art.pen.woodcut import INK, gouge

_COIN = layers(
    disc(INK, 0.6, 0.5, 30),
    disc(GOLD, 0, 0, 30),
    fine(
        disc(GOLD, 0, 0, 24) + moved(star(RED, 4, 7, 21), 0, 0, 1, 45) + star(BLUE, 4, 7, 24), 0.8
    ),
    tint(INK, "0,0! 0,-24! 5,-5!|0,0! 24,0! 5,5!|0,0! 0,24! -5,5!|0,0! -24,0! -5,-5!"),
    fine(disc(GOLD, 0, 0, 4), 0.7),
    beads(INK, "O0 0 27", 1.6, 4.14),
)

_CUP = layers(
    turned(GOLD, "0,8 5,8! 4,22 10,28 21,32! 21,37! 9,39! 0,39!", 5),
    turned(BLUE, "0,15! 9,19! 0,24!"),
    turned(GOLD, "0,-6 23,-6! 15,6 5,12! 0,12", 6),
    turned(RED, "0,-22! 23,-24! 23,-6! 9,-3! 0,-3!", 7),
    turned(GREEN, "0,-22! 9,-22! 9,-3! 0,-3!"),
    turned(WHITE, "0,-19! 4,-12! 0,-6!"),
    turned(GOLD, "0,-39! 4,-34 12,-28 25,-25! 25,-22! 9,-20! 0,-20!", 6),
    paired(gouge("2,-33 6,-27 9,-20|9,-2 7,5 3,11|4,28 9,38", 1.1)),
)

_HILT = layers(
    turned(SLATE, "0,0 3,0! 3.5,18! 0,18"),
    turned(GOLD, "0,-6! 4,-2 12,-3! 12,3! 4,2 0,6!"),
    turned(RED, "0,15! 5,20! 0,26!"),
)

_SWORD = layers(
    shape(BLUE, "-4,34! -5,0 -8,-30 -5,-54 8,-71! 7,-56 12,-44! 6,-36 4,-6 4,34!", 4),
    line("-1,28 -2,-4 -4,-34 0,-56", 1.3, WHITE),
    moved(_HILT, 0, 35, 1.3),
)

_KNOB = turned(GOLD, "0,-22! 3,-16! 9,-13! 6,-8! 9,-3! 4,1! 0,1", 3) + fine(
    disc(RED, 0, -8, 2.6), 0.6
)

_BATON = layers(
    turned(GREEN, "0,-48 6.5,-48! 4.5,64! 0,66", 4),
    line("X-5 -34 -4 22 10 -7 6", 1.8, GOLD),
    band(GOLD, "-7,-45 7,-45|-6,30 6,30|-5,63 5,63", 3.4),
    moved(_KNOB, 0, -46, 1.2),
)

# The city's halberd.
_HALBERD = turned(RED, "0,-24! 4,-10 3,-2! 9,-5 12,-14! 15,-3 9,4 3,6! 5,10! 2,12! 2,24! 0,24!", 3)

SIGNS = {
    "coin": _COIN,
    "cup": _CUP,
    "sword": _SWORD,
    "baton": _BATON,
    "hilt": _HILT,
    "knob": _KNOB,
    "posy": _HALBERD,
}
