"""Heads, hats, hands and shoes. Heads look left, with the origin between the cheeks."""

from art.pen.brushes import band, braid, disc, fine, line, shape, tint, turned
from art.pen.placing import layers, moved, paired, place
from art.pen.woodcut import INK

from .palette import BLUSH, GOLD, GREEN, LIME, LIPS, PALE_GOLD, RED, SKIN, SKY, WHITE

# Drawn four times too large, because the pen's half unit is too coarse for an eyelid.
_FEATURES = layers(
    tint(BLUSH, "8,14 22,8 34,16 22,28|-49,12 -41,11 -39,21 -45,24"),
    tint(WHITE, "0,-9! 12,-17 27,-9! 13,-4|-44,-10! -35,-16 -24,-9! -34,-4"),
    disc(INK, 10, -10.5, 5.6, outline=False),
    disc(INK, -36, -10.5, 5.2, outline=False),
    line("0,-9 12,-16.5 28,-9|-45,-11 -35,-16 -24,-9", 3.6),
    line("-3,-25 12,-30 32,-22|-47,-25 -37,-29 -22,-24", 3.2),
    line("-21,-22 -21,-4 -29,16 -23,22 -14,21 -9,18|4,-4 14,-2 24,-5", 2.4),
    tint(LIPS, "-28,38! -20,34 -15,36! -10,34 2,38! -7,44 -20,44"),
    line("-30,38 -15,39 4,37|-20,54 -13,53 -7,54", 2),
)

FACE = layers(
    shape(SKIN, "-5,12! -6,26! 2,30 11,25! 9,4!"),
    tint(BLUSH, "-5,16! 9,7! 9.5,15! -4,21!"),
    fine(shape(SKIN, "-11,-15 -13,-6 -13,3 -10.5,12 -4.5,18 3,16 10,10 13,1 13,-10 2,-19"), 1),
    moved(_FEATURES, 0, 0, 0.25),
)

FIST = fine(
    shape(SKIN, "-6,-7 1,-8 7,-5 12,-2! 12,6! 5,8 -4,8 -7.5,5 -8,-2")
    + line("-8,-2.5 1,-2|-8,1.5 1,1.5|-7,5 1,5|6,-3 1,-3.5 -3,-5.5", 0.7),
    1,
)

PALM = fine(
    shape(SKIN, "11,10! 4,13! -2,8 -10,5 -16,-2 -14,-4 -7,0 0,0! -1,-6 2,-7 6,-1 8,4")
    + line("-13,-1 -7,3 -2,4", 0.6),
    1,
)

HAND = fine(
    shape(SKIN, "10,-4! 10,4! 3,6 -4,7 -10,5 -12,1 -9,-3 -3,-5! -5,-8 -2,-9 4,-5")
    + line("-11,0 -4,-1|-11,3 -3,2|-8,6 -2,4.5", 0.6),
    1,
)

CROWN = layers(
    turned(RED, "0,-33 10,-30 14,-18! 0,-18"),
    turned(GOLD, "0,-38! 5,-25! 11,-35! 13,-24! 21,-32! 15,-13! 0,-14", 4),
    braid(GOLD, RED, "-14,-14.5 0,-16 14,-14.5", 4.5),
    fine(disc(WHITE, 0, -39, 2.4) + paired(disc(WHITE, 11, -36, 2) + disc(WHITE, 21, -33, 2))),
)

PEOPLE = {"face": FACE, "fist": FIST, "palm": PALM, "hand": HAND, "crown": CROWN}


def head(hair: str, hat: str, whiskers: str = "") -> str:
    return layers(
        shape(hair, "-10,-16 -16,-7 -17,3 -18,10 -13,15 10,19 19,18 23,11 20,2 19,-9 10,-19"),
        place("face", 0, 0),
        fine(shape(hair, "-14,-8! -11,-18 4,-21 16,-14 19,0 21,12 15,17 10,12 11,2 8,-8 -2,-12!")),
        line("12,-9 15,0 14,8 16,13|16,-6 18,6 18,12|-15,0 -15,10", 0.6),
        whiskers,
        hat,
    )


def moustache(hair: str) -> str:
    return fine(shape(hair, "-4,6.5! 1,7 7,8! 2,10 -4,8.5! -9,10 -13,8! -8,7"), 0.5)


def beard(hair: str) -> str:
    outline = "-13,4! -12,16 -9,25 -4,32! 3,26 10,17 12,2! 7,8 2,12 -4,13.5 -9,11"
    strands = line("-8,16 -6,25|-3,17 -3,27|2,16 1,23|7,12 5,19", 0.6)
    return fine(shape(hair, outline), 0.9) + strands + moustache(hair)


def plume(colour: str) -> str:
    outline = "4,-21! 8,-32 19,-38 31,-35 37,-24! 32,-26! 32,-19! 27,-26! 24,-23! 21,-28! 13,-24"
    return shape(colour, outline) + line("7,-23 14,-31 23,-34 31,-30", 0.7)


def beret(cloth: str, feather: str) -> str:
    return layers(
        plume(feather),
        shape(cloth, "-14,-12! -22,-17 -17,-25 0,-29 17,-25 24,-15 17,-9!", 6),
        line("-10,-16 -11,-23|-1,-17 0,-26|8,-16 11,-23", 0.7),
        band(GOLD, "-13,-12.5 1,-14.5 16,-10", 3),
    )


def bonnet(cloth: str, brim: str, feather: str) -> str:
    return layers(
        plume(feather),
        shape(cloth, "-13,-14! -10,-27 2,-32 13,-27 16,-12!", 6),
        shape(brim, "-27,-11! -12,-18 4,-19 20,-22! 22,-13 18,-6! 2,-12 -12,-12"),
        fine(disc(RED, 11, -15, 2.5)),
    )


def helmet(feather: str) -> str:
    return layers(
        moved(plume(feather), -4, -6),
        shape(SKY, "-15,-12! -12,-25 1,-31 14,-25 18,-12 23,2! 13,-3!", 7),
        band(GOLD, "-20,-13 -6,-13 8,-11 15,-4 22,2", 3),
        line("-8,-18 -5,-25 0,-27", 1.6, WHITE),
    )


TURBAN = layers(
    shape(RED, "-8,-24! -3,-35 6,-36 12,-24!"),
    shape(WHITE, "-14,-8! -20,-16 -14,-26 2,-28 17,-24 22,-13 16,-4! -2,-13", 6),
    line("-3,-13 5,-22 14,-25|4,-11 12,-18 20,-18|-3,-13 -9,-21 -14,-24|-9,-11 -18,-18", 0.8),
    shape(GREEN, "-4,-20! -10,-31 -7,-43! -2,-32"),
    disc(GOLD, -4, -18, 3.2),
)


def shoe(colour: str, x: float, y: float, *, mirror: bool = False) -> str:
    """A shoe below an ankle at (x, y), pointing left."""
    outline = "-5,-2! -8,5 -15,10 -21,14! -11,15.5 -1,12 6,11! 6.5,5 5,-2! 0,1"
    return moved(shape(colour, outline) + line("-7,5 -2,7", 1.4, GOLD), x, y, mirror=mirror)


def puff(cloth: str, slash: str, x: float, y: float, turn: float = 0, scale: float = 1) -> str:
    """The slashed head of a sleeve."""
    sleeve = shape(cloth, "0,-13 11,-8 13,4 9,14! 0,16 -9,14! -13,4 -11,-8", 4)
    slashes = tint(slash, "0,-9! 2,2 0,12! -2,2|-6,-7! -6,2 -6,11! -9.5,2|6,-7! 9.5,2 6,11! 6,2")
    return moved(sleeve + slashes + band(slash, "-8,14 0,15.5 8,14", 2.4), x, y, scale, turn)


GROUND = layers(
    fine(shape(PALE_GOLD, "14,304! 40,293 90,291 140,290 186,300! 176,314 100,319 28,316"), 0.8),
    tint(LIME, "15,304! 40,309 84,313 130,310 185,301! 176,313.5 100,318.5 28,315.5"),
    line("30,301 46,300|84,303 112,304|88,307 104,308|150,298 170,300", 0.6),
    line("19,293 24,304! 24,290|24,304 30,293|175,291 178,302! 183,290", 1.3, GREEN),
)
