"""The four suit signs, each upright about its centre."""

from art.pen.brushes import band, disc, fine, line, shape, star, tint, turned
from art.pen.placing import layers, moved, paired

from .palette import BLUSH, BROWN, GREEN, MINT, OCHRE, RED, STRAW, YELLOW

COIN = layers(
    star(YELLOW, 20, 28.5, 30.5, petals=True),
    fine(disc(YELLOW, 0, 0, 25.5) + disc(STRAW, 0, 0, 18)),
    (
        moved(tint(BROWN, "-4,-21! 0,-23.5 4,-21.5! 0,-20"), 0, 0, 1, turn)
        for turn in range(0, 360, 30)
    ),
    fine(
        star(YELLOW, 8, 10, 16.5, petals=True) + star(RED, 8, 4.5, 10.5) + disc(YELLOW, 0, 0, 2.6),
        0.6,
    ),
)

AMPHORA = layers(
    paired(band(YELLOW, "8,-27 17,-32 24,-27 22,-17 16,-10", 2.6)),
    turned(YELLOW, "0,20 4,22! 4,29 13,35! 13,39! 0,39!", 4),
    turned(YELLOW, "0,-36 13,-36! 7,-28 7,-19 17,-12 20,-2 15,13 5,25! 0,25", 7),
    turned(RED, "0,-9 17.5,-11! 20,-3 19,3! 0,5.5", 5),
    line("-16,-1! -12,-6! -8,1! -4,-5! 0,2! 4,-5! 8,1! 12,-6! 16,-1!", 1.2, STRAW),
    fine(
        shape(GREEN, "0,23! -3,14 0,8! 3,14|-4,21! -10,14 -12,7! -6,12|4,21! 10,14 12,7! 6,12"), 0.5
    ),
    band(GREEN, "-7,-22 0,-21 7,-22|-12,37.5 12,37.5", 2.4),
    band(RED, "-5,26 5,26", 2.4),
    fine(shape(RED, "-13,-36 0,-39 13,-36 0,-33.5"), 1),
)

SWORD = layers(
    turned(MINT, "0,-68! 9,-48 8.5,-28 6,4 7.5,34! 0,34!"),
    tint(GREEN, "0,-66! 8.5,-48 8,-28 5.5,4 7,34! 0,34!"),
    line("0,-64 0,34", 0.7),
    band(YELLOW, "14,38 16,50 10,60 2,62", 2),
    turned(OCHRE, "0,38 4,38! 3,48 4.5,60! 0,60"),
    line("-3,45 3,45|-3,50 3,50|-3,55 3,55", 0.7),
    band(YELLOW, "-18,29 -14,36 0,37 14,38 20,44", 3.6),
    turned(RED, "0,26 7,29 8,36! 0,42!"),
    turned(YELLOW, "0,58 6,62 0,68!"),
)


def _club(wood: str, light: str) -> str:
    return layers(
        shape(
            wood,
            "-9,-65! 12,-61! 14,-48 19,-45! 18,-38! 12,-34 10,-14 14,-10! 13,-4! 8,0 6,30 5,56"
            " 7,64 0,68 -7,64 -5,56 -5,30 -7,16 -12,11! -12,5! -8,2 -10,-22 -16,-28! -17,-35!"
            " -12,-38 -13,-54",
            6,
        ),
        tint(light, "-7,-58! -8,-40 -5,-10 -2,34! -1,-10 -2,-40"),
        fine(shape(STRAW, "-10,-64 2,-68 12,-62 1,-59"), 1),
        line("-3,-64 2,-65 6,-62|4,-50 6,-44 3,-39 1,-44 4,-50|3,-30 2,-12|1,-2 3,4 1,10", 0.8),
        band(YELLOW, "-5,38 5,36|-5,44 5,42", 2.2),
    )


SIGNS = {
    "coin": COIN,
    "amphora": AMPHORA,
    "sword": SWORD,
    "red-club": _club(RED, BLUSH),
    "ochre-club": _club(OCHRE, YELLOW),
}
