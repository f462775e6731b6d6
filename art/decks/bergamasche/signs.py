"""Red coins, waisted cups, sabres and turned batons."""

from art.parts.inks import BLUE, GOLD, RED, WHITE, WINE
from art.pen.brushes import band, beads, disc, fine, line, shape, star, turned
from art.pen.placing import layers, moved, paired, place
from art.pen.woodcut import INK, gouge

_COIN = layers(
    disc(INK, 0.6, 0.5, 30),
    disc(RED, 0, 0, 30),
    fine(
        moved(star(INK, 16, 21, 27), 0, 0)
        + disc(GOLD, 0, 0, 20.5)
        + star(RED, 8, 8, 19, petals=True),
        0.8,
    ),
    fine(moved(star(INK, 8, 4, 12), 0, 0) + disc(GOLD, 0, 0, 4.5), 0.6),
)

_CUP = layers(
    turned(RED, "0,6 6,8! 8,20 20,30 22,37! 0,39", 6),
    band(GOLD, "-21,35 0,37 21,35", 3.4),
    turned(GOLD, "0,-30 23,-30! 19,-18 16,-4 7,7! 0,8", 7),
    turned(RED, "0,-20 20,-21! 17,-8! 0,-6", 6),
    beads(WHITE, "-13,-14 0,-13 14,-14", 3, 6.5),
    paired(gouge("5,-4 3,6|11,-4 6,6|4,16 8,32", 1.2)),
    turned(BLUE, "0,5 11,10 0,15"),
    turned(BLUE, "0,-38 16,-36 24,-31 16,-27 0,-26"),
    turned(WINE, "0,-35 17,-31.5 0,-29"),
)

_HILT = layers(
    turned(RED, "0,0 3,0! 4,10 3,18! 0,18"),
    band(GOLD, "-11,-4 -7,1 7,-1 11,4", 3.4),
    disc(GOLD, 0, 20, 4),
)

_SWORD = layers(
    shape(BLUE, "-5,34! -7,0 -6,-34 1,-56 12,-70! 11,-48! 8,-44! 6,-10 5,34!", 5),
    line("-2,28 -3,-16 4,-56", 1.3, WHITE),
    moved(_HILT, 0, 36, 1.35),
)

_KNOB = turned(RED, "0,-22! 5,-15 8,-8 4,-2! 7,1! 0,2", 3) + band(GOLD, "-7,-8 7,-8", 2)

_BATON = layers(
    turned(BLUE, "0,-48 7,-48! 4.5,64! 0,66", 4),
    band(GOLD, "-7,-44 7,-44|-7,-20 7,-20|-6,-14 6,-14|-6,14 6,14|-5,63 5,63", 3.4),
    moved(_KNOB, 0, -47, 1.1),
)

_SPRIG = place("leaf", 0, -6, 0.9) + paired(place("leaf", 2, -5, 0.55, 48))

SIGNS = {
    "coin": _COIN,
    "cup": _CUP,
    "sword": _SWORD,
    "baton": _BATON,
    "hilt": _HILT,
    "knob": _KNOB,
    "posy": _SPRIG
    + moved(_SPRIG, 0, 0, turn=180)
    + fine(star(RED, 6, 5, 9, petals=True) + disc(GOLD, 0, 0, 3), 0.8),
}
