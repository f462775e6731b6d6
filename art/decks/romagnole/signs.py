"""Coins with red faces, fluted cups, broad swords and rough cudgels."""

from art.parts.inks import BLUE, GOLD, GREEN, PALE_GOLD, RED, SKY, WHITE, WINE
from art.pen.brushes import band, braid, disc, fine, line, shape, star, turned
from art.pen.placing import layers, paired
from art.pen.woodcut import INK, gouge

_FACE = layers(
    paired(
        gouge("2,-6 6,-8 11,-5", 1.2)
        + fine(shape(WHITE, "3,-2! 6.5,-4.5 10,-2! 6.5,0"), 0.5)
        + disc(INK, 6.5, -2.3, 1.3, outline=False)
    ),
    line("-1,-3 -2.5,4! 2,4.5", 0.8),
    gouge("-6,8 0,10 6,8", 1.6),
    line("X14 -4 8 12 -3 1 7", 0.6),
)

_COIN = layers(
    disc(INK, 0.6, 0.5, 30),
    disc(GOLD, 0, 0, 30),
    fine(star(BLUE, 14, 21, 27.5, petals=True) + disc(GOLD, 0, 0, 20) + disc(RED, 0, 0, 16.5), 0.8),
    _FACE,
)

_CUP = layers(
    turned(BLUE, "0,10 4,10! 5,24 19,33! 19,38! 0,39", 5),
    band(GOLD, "-18,36 0,37 18,36", 3),
    turned(GOLD, "0,14 9,18 0,23"),
    turned(RED, "0,-26 22,-26! 18,-16 22,-4 15,8 0,13", 7),
    paired(shape(GOLD, "3,-9! 10,-9! 8,3 2,11!|14,-10! 20,-10! 17,1 9,9!")),
    braid(GREEN, WHITE, "-19,-15 0,-13 19,-15", 5),
    turned(GOLD, "0,-36 16,-35 25,-30 17,-24 0,-23", 3),
    turned(WINE, "0,-33 18,-30 0,-27"),
)

_SWORD = layers(
    turned(SKY, "0,-68! 8,-54! 6,30! 0,30!", 5),
    turned(BLUE, "0,-48! 2.5,-38 2.5,30! 0,30!"),
    turned(GREEN, "0,36 3.5,36! 4.5,58! 0,58"),
    line("X-4 42 -4 54 8 0 4", 0.7),
    turned(RED, "0,28 12,29 18,25! 19,33 13,37 0,37", 3),
    turned(GOLD, "0,25! 6,32! 0,40!"),
    turned(GOLD, "0,56 7,60 4,66 0,68"),
)


def _cudgel(wood: str) -> str:
    outline = "-11,-64! 11,-66! 11,-46! 17,-50! 19,-43! 10,-34 8,-6! 13,-8! 13,-2! 7,5 5,40 6,66! -5,66! -5,30! -11,22! -9,17! -6,19! -9,-18! -17,-28! -14,-34! -10,-30!"
    return layers(
        shape(wood, outline, 6),
        gouge("-4,-58 -5,-40 -3,-22|2,-40 1,-24 2,-8|-2,-10 -1,14 -1,40", 1.2),
        fine(shape(PALE_GOLD, "-11,-64 0,-69 11,-66 0,-61") + line("-4,-65 0,-66 4,-65", 0.6), 1),
        band(RED, "-5,56 6,55", 3),
    )


SIGNS = {
    "coin": _COIN,
    "cup": _CUP,
    "sword": _SWORD,
    "baton": _cudgel(GREEN),
    "gold-baton": _cudgel(GOLD),
}
