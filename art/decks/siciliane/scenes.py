"""The small scenes between the pips, each about 80 units wide and 50 tall round its centre."""

from art.pen.brushes import band, disc, fine, limb, line, shape, star, tint
from art.pen.placing import layers, moved, paired
from art.pen.woodcut import INK

from .palette import (
    AZURE,
    BROWN,
    GREEN,
    GREY,
    MINT,
    OCHRE,
    PALE_BLUE,
    RED,
    SKIN,
    STRAW,
    TAN,
    WHITE,
    YELLOW,
)

LAND = shape(MINT, "-42,21! -20,16 12,16 42,21! 14,25 -18,25")
SEA = layers(
    shape(PALE_BLUE, "-44,19! -20,14 20,14 44,19! 20,26 -20,26"),
    line("-32,20 -26,18 -20,21 -14,19|-6,23 0,21 6,23|14,21 20,18 26,21 32,19", 0.9, AZURE),
)

BOAT = layers(
    SEA,
    line("0,-22 0,10", 1.4),
    shape(WHITE, "18,-26! -4,-14 -24,4! -2,2 16,6! 20,-10", 5),
    line("20,-28 -4,-15 -27,6", 1.3, BROWN),
    shape(RED, "-32,3! -20,9 18,9 30,4! 24,15 16,19! -18,19! -27,13"),
    line("-25,11 -16,13 16,13 24,11", 1.6, YELLOW),
)

TEMPLE = layers(
    LAND,
    shape(BROWN, "-23,-10! 23,-10! 23,14! -23,14!"),
    band(STRAW, "|".join(f"{x},-9 {x},13" for x in range(-24, 25, 12)), 4.6),
    shape(STRAW, "-29,-14! 29,-14! 29,-9! -29,-9!|-31,14! 31,14! 33,19! -33,19!"),
    shape(OCHRE, "-31,-14! 0,-26! 31,-14!"),
)

ETNA = layers(
    shape(GREY, "0,-12! -3,-20 4,-26 12,-25 20,-29 29,-25 25,-19 14,-19 6,-17"),
    shape(TAN, "-40,20! -20,6 -6,-13! 6,-13! 20,5 40,20!", 10),
    shape(WHITE, "-6,-13! 6,-13! 14,-2! 7,-5! 4,1! -1,-5! -7,0! -8,-5! -14,-2!"),
    line("0,-13 2,-4 -2,5 1,13", 1.6, RED),
    LAND,
)

PALM_TREE = layers(
    band(TAN, "0,20 2,4 0,-12", 2.4),
    moved(
        paired(shape(GREEN, "0,0! 8,-5 17,2! 8,-1|0,0! 5,-10 14,-11! 6,-6|0,0! 8,2 12,11! 6,5")),
        0,
        -13,
    ),
)

FARM = layers(
    LAND,
    moved(PALM_TREE, 24, 0),
    shape(WHITE, "-30,-2! 8,-2! 8,19! -30,19!|-30,-16! -16,-16! -16,19! -30,19!", 4),
    shape(RED, "-16,-9! 5,-9! 12,0! -16,0!|-33,-15! -23,-25! -13,-15!"),
    tint(
        BROWN,
        "-9,19! -9,9 -5,6 -1,9 -1,19!|-25,-10! -21,-10! -21,-4! -25,-4!|-25,4! -21,4! -21,10!"
        " -25,10!",
    ),
)

HOUND = layers(
    LAND,
    band(TAN, "-12,2 -20,8 -29,8|14,2 15,11 9,18|20,-4 29,-8 32,-17", 2.2),
    shape(
        TAN,
        "-34,-10! -25,-15 -20,-18! -17,-26! -14,-16 -9,-8 6,-7 17,-7 23,-1 24,8! 31,12! 32,19!"
        " 28,19! 27,14! 19,11 13,2! 0,5 -8,6! -10,19! -15,19! -13,16! -14,4 -18,-2 -22,-7! -32,-7",
        3,
    ),
    line("-21,-6 -14,-11", 2, RED),
    disc(INK, -23, -13, 0.6),
)

LEMONS = layers(
    line("-36,-6 -12,-12 12,-12 36,-6|-10,-12 -11,-4|10,-12 11,-4", 1.5, BROWN),
    paired(
        shape(GREEN, "20,-10! 32,-4 39,8! 27,3|6,-12! 15,-22 29,-22! 19,-14")
        + shape(YELLOW, "11,-6 19,0 20,10 14,19! 11,18 3,11 3,1", 4)
    ),
)

_LEG = limb(SKIN, "0,0,13 1,-13,12 2,-23,8 7,-26,7 16,-21,8 25,-15,4 28,-15,6 34,-22,2", 0)
TRINACRIA = layers(
    (moved(_LEG, 0, 0, 1, turn) for turn in (0, 120, 240)),
    paired(shape(WHITE, "6,-5! 14,-11 22,-9! 17,-5! 18,-2! 8,2!")),
    star(GREEN, 12, 9.5, 12, petals=True),
    disc(SKIN, 0, 0, 8),
    paired(disc(INK, 3, -1.5, 0.6)),
    line("-2.5,3.5 0,4.5 2.5,3.5", 1, RED),
)

SCENES = {
    name: fine(scene, 0.9)
    for name, scene in {
        "boat": BOAT,
        "temple": TEMPLE,
        "etna": ETNA,
        "farm": FARM,
        "hound": HOUND,
        "lemons": LEMONS,
        "trinacria": TRINACRIA,
    }.items()
}
