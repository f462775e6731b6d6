"""The four suit signs, each upright about its centre."""

from art.parts.inks import AMBER, BLUE, GOLD, GREEN, LIME, PALE_GOLD, RED, SKY, WINE
from art.pen.brushes import band, beads, disc, fine, line, shape, star, tint, turned
from art.pen.placing import layers, moved, paired, place
from art.pen.woodcut import INK, gouge

SUN_FACE = layers(
    disc(PALE_GOLD, 0, 0, 13),
    tint(AMBER, "6,-11! 12,-4 11,6 3,12.5! 9,4 9.5,-4"),
    paired(line("2,-4.5 5,-6 8.5,-4.5", 0.8) + tint(INK, "2.5,-2! 5,-3.5 8,-2! 5,-1")),
    line("-1,-3 -2,3! 1.5,3.5", 0.7),
    line("-4,6.5 0,8 4,6.5", 1.4, WINE),
)

COIN = layers(
    disc(INK, 0.6, 0.5, 30),
    disc(GOLD, 0, 0, 30),
    fine(disc(PALE_GOLD, 0, 0, 24.5) + moved(star(RED, 12, 14, 23.5), 0, 0, 1, 15), 0.5),
    fine(star(GOLD, 12, 14, 24) + moved(SUN_FACE, 0, 0, 1.15), 0.6),
    '<circle r="27.2" fill="none" stroke-width="1.5" stroke-dasharray=".1 4.17"/>',
)

CUP = layers(
    turned(GOLD, "0,8 5,9! 3.5,14 4,22 9,28 18,32! 19,37! 0,39", 5),
    turned(GREEN, "0,31 11,29! 18,32! 19,36! 0,38.5"),
    turned(RED, "0,14 8,17.5 0,21"),
    turned(GOLD, "0,-22 24,-22! 21,-14 23,-4 16,7 0,12", 8),
    turned(RED, "0,-15 21,-17! 21.5,-11 23,-6! 0,-3.5"),
    beads(PALE_GOLD, "-17,-10.5 0,-9 18,-10.5", 3, 5.6),
    line("-16,-3 -13,4 -7,10|-8,-2 -6.5,5 -3,11|0,-2 0,11|8,-2 6.5,5 3,11|16,-3 13,4 7,10", 0.7),
    turned(GREEN, "0,-34 7,-32 14,-27 22,-23! 0,-21", 6),
    line("-4,-31 -9,-24|4,-31 9,-24|0,-31 0,-24", 1.2, LIME),
    band(GOLD, "-24,-21.5 0,-19.5 24,-21.5", 3.2),
    disc(GOLD, 0, -36, 3.6),
)

SWORD = layers(
    turned(SKY, "0,-68! 6.5,-52 7.5,-20 7,32! 0,32!"),
    tint(BLUE, "0,-66! 6,-52 7,-20 6.5,32! 0,32!"),
    line("X1 -50 1 26 5 -2 28", 0.6),
    gouge("0,-66 0,32|-4,-30 -4,24", 1.1),
    turned(RED, "0,36 3.5,36! 5,47 3,58! 0,58"),
    line("-4,42 4,40|-4.5,47 4.5,45|-4,52 4,50|-3,56 3,55", 1.1, GOLD),
    turned(GOLD, "0,24! 6,30 13,30 17,25 21,28 18,35 8,37 0,40!", 3),
    disc(GOLD, 0, 62, 5.5),
    fine(disc(RED, 0, 33, 2.6)),
)


def _cudgel(wood: str, light: str) -> str:
    return layers(
        place("leaf", 7, -8, 0.75, 32),
        place("leaf", -5, 20, 0.7, -35),
        shape(
            wood,
            "-1,-68 9,-64 13,-52 12,-42! 18,-45! 20,-38! 11,-29 8,-6 7,12! 12,11! 12,16! 6,23"
            " 4.5,48 6,64! 0,67 -6,64! -4.5,46 -6,18 -8,-10! -16,-21! -13,-27! -10,-23! -12,-40"
            " -13,-55 -9,-65",
            6,
        ),
        tint(light, "-4,-63! -9,-53 -7,-32 -4,0 -2,44! -1,0 -2,-32 -2,-50"),
        fine(shape(PALE_GOLD, "17,-45 20,-43 20.5,-38 17,-40|-13,-27 -13.5,-23 -17,-21 -16.5,-25")),
        fine(shape(PALE_GOLD, "-6,64 0,62 6,64 0,67|3,-55 6,-51 3,-46 0.5,-51")),
        gouge(
            "2,-42 2,-28 2,-14|-3,-14 0,-6 -2,2|1,6 0,40|-6,-58 -8,-44 -5,-26|-2,-62 -1,-50 -2,-36",
            1.2,
        ),
    )


SIGNS = {
    "coin": COIN,
    "cup": CUP,
    "sword": SWORD,
    "green-cudgel": _cudgel(GREEN, LIME),
    "red-cudgel": _cudgel(RED, AMBER),
    "gold-cudgel": _cudgel(AMBER, GOLD),
}
