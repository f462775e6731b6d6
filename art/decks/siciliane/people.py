"""Faces in profile and from the front, with the origin between the cheeks."""

from art.parts.limbs import FIST, HAND, PALM
from art.pen.brushes import band, braid, disc, fine, line, shape, tint, turned
from art.pen.placing import layers, moved, paired, place
from art.pen.woodcut import INK

from .palette import BLUSH, GREEN, MINT, OCHRE, RED, SKIN, WHITE, YELLOW

# Faces are drawn four times too large, because the pen's half unit is too coarse for an eyelid.
_PROFILE = layers(
    shape(
        SKIN,
        "-38,-60 -45,-36 -46,-20 -45,-11 -52,6 -58,18 -54,23 -46,25! -47,32 -49,37 -43,41! -46,46"
        " -42,53 -43,64 -34,72 -10,68! -8,88 -14,116! 46,116! 34,84 34,56 48,0 40,-60 0,-76",
    ),
    tint(BLUSH, "-26,18 -12,10 2,18 -12,30|-8,69! 22,48! 16,70 -7,82!"),
    tint(WHITE, "-34,-13! -14,-9! -33,-3!"),
    disc(INK, -29, -8.5, 5, outline=False),
    line("-37,-14 -26,-15 -13,-9|-42,-26 -28,-29 -10,-22", 3.4),
    line("-48,19 -42,17 -40,21|-10,68 10,58 20,44|-33,-2 -20,-4", 2.2),
    tint(RED, "-48,35! -31,41! -45,48! -43,41!"),
)
_FRONT = layers(
    turned(SKIN, "0,40 25,40! 24,84 40,116! 0,124"),
    tint(BLUSH, "-23,60! 23,60! 22,78! 0,86 -22,76!"),
    turned(SKIN, "0,-76 42,-54 49,-6 42,36 22,64 0,72"),
    paired(
        layers(
            tint(BLUSH, "20,20 31,13 40,20 30,29"),
            tint(WHITE, "10,-7! 22,-15 36,-8! 23,-2"),
            disc(INK, 22, -8.5, 5.4, outline=False),
            line("10,-7 22,-15 37,-8|10,-27 23,-32 39,-24", 3.3),
        )
    ),
    line("7,-20 6,2 10,20 0,25 -9,21", 2.3),
    tint(RED, "-15,39! -5,36 0,38! 5,36 15,39! 0,48"),
    line("-17,38 0,42 17,38", 1.8),
)

CROWN = layers(
    turned(
        YELLOW, "0,-38! 5,-32 2,-27! 8,-23 13,-27! 12,-32 19,-35! 21,-28 17,-25! 15,-11! 0,-12", 4
    ),
    braid(RED, YELLOW, "-14,-13 0,-14.5 14,-13", 4),
    fine(disc(GREEN, 0, -21, 2.2)),
)

GROUND = layers(
    fine(shape(MINT, "14,302! 44,295 92,298 140,293 186,301! 186,320! 14,320!"), 0.8),
    fine(shape(OCHRE, "14,312! 50,315 100,313 150,316 186,311! 186,321! 14,321!"), 0.8),
    line("22,304 38,303|160,303 178,305|90,307 112,308|30,318 50,318|130,318 160,318", 0.6),
)

PEOPLE = {
    "profile": moved(fine(_PROFILE, 4), 0, 0, 0.25),
    "front": moved(fine(_FRONT, 4), 0, 0, 0.25),
    "crown": CROWN,
    "ground": GROUND,
    "fist": FIST,
    "hand": HAND,
    "palm": PALM,
}


def lady_in_profile(hair: str, ribbon: str) -> str:
    return layers(
        shape(hair, "14,0! 22,10 21,22 26,34 20,44! 18,32 13,22 12,10"),
        disc(hair, 20, -8, 8.5),
        place("profile", 0, 0),
        shape(hair, "-11,-11! -9,-19 3,-22 15,-16 18,-2 12,10! 6,5 3,-3 -3,-9"),
        line("-4,-14 5,-7 10,3|2,-17 11,-10 14,0|20,-13 24,-8 21,-3", 0.6),
        braid(ribbon, WHITE, "-5,-20 6,-14 15,-2", 3.4),
        fine(disc(YELLOW, 5, 9, 2.2)),
    )


def lady_from_front(hair: str, veil: str) -> str:
    return layers(
        turned(veil, "0,-26 15,-21 21,-4 24,20 30,38! 0,38!", 6),
        turned(hair, "0,-21 14,-14 17,2 16,14 19,26! 0,24!"),
        place("front", 0, 0),
        fine(paired(shape(hair, "0,-14! 0,-21! 11,-18 16,-6 13,4! 11,-6 6,-11")), 0.9),
        braid(YELLOW, RED, "-16,-11 -10,-20 0,-23 10,-20 16,-11", 3.4),
        fine(paired(disc(YELLOW, 13, 9, 2.2))),
    )


def man_in_profile(hair: str, hat: str, *, bearded: bool = False) -> str:
    beard = shape(hair, "4,0! 0,8 -6,12! -11,13! -14,20 -13,29! -3,24 6,14 9,4!")
    return layers(
        place("profile", 0, 0),
        fine(beard + line("-9,17 -10,24|-4,16 -5,22|2,12 0,19", 0.6), 0.9) if bearded else "",
        shape(hair, "-11,-11! -6,-20 10,-19 17,-6 17,4 20,12 14,17 8,13 5,4 2,-2 1,-8"),
        line("8,-8 10,3 13,12|13,-6 14,4", 0.6),
        fine(shape(hair, "-12,6.5! -7,7 -1,10! -7,10 -13,9!"), 0.5),
        hat,
    )


def king_from_front(hair: str) -> str:
    return layers(
        turned(hair, "0,-20 15,-13 18,0 21,10 20,19 10,21 0,20"),
        place("front", 0, 0),
        fine(turned(hair, "0,13 6,12 12,2! 13,14 9,25 4,31! 0,27!"), 0.9),
        fine(paired(shape(hair, "0,6.5! 5,7 12,10! 5,11 0,9!")), 0.5),
        paired(line("3,16 4,25|8,14 8,21|15,-4 16,8 17,15", 0.6)),
        place("crown", 0, 0, 1.05),
    )


def plumed_hat(felt: str, feather: str) -> str:
    return layers(
        shape(feather, "0,-24! 10,-36 24,-35 33,-22 32,-6! 27,-16! 24,-12! 21,-23 12,-24"),
        line("6,-27 18,-31 28,-22", 0.6),
        shape(felt, "-11,-14! -9,-28 2,-31 12,-27 15,-11!", 5),
        band(feather, "-10,-18 2,-18 14,-15", 2.6),
        shape(felt, "-25,-15! -10,-16 8,-14 26,-6! 8,-8 -12,-10"),
    )


def crested_helmet(crest: str) -> str:
    return layers(
        shape(crest, "-6,-24! -10,-38! 6,-41 22,-33 29,-16 28,2! 21,-10 12,-20"),
        line("-2,-28 -3,-37|5,-27 8,-38|11,-25 18,-33|16,-20 24,-24|20,-15 26,-14", 0.6),
        shape(YELLOW, "-17,-11! -11,-16! -7,-24 4,-27 15,-20 18,-6 22,5! 10,1! 5,-8! -6,-10", 5),
        fine(disc(RED, 8, -11, 2.6)),
    )


def foot(colour: str, x: float, y: float, *, mirror: bool = False) -> str:
    outline = "-5,-2! -7,5 -14,9 -20,14! -8,14.5 -1,12! 0,14! 6,14! 6,5 5,-2!"
    return moved(shape(colour, outline, 3), x, y, mirror=mirror)
