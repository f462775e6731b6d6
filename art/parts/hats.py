"""Crowns and hats, to fit the heads of `faces`."""

from art.parts.inks import GOLD, GREEN, RED, SKY, WHITE
from art.pen.brushes import band, beads, braid, disc, fine, line, pearls, shape, star, turned
from art.pen.placing import layers, moved, paired
from art.pen.woodcut import INK, gouge


def plume(colour: str) -> str:
    outline = "4,-21! 8,-32 19,-38 31,-35 37,-24! 32,-26! 32,-19! 27,-26! 24,-23! 21,-28! 13,-24"
    return shape(colour, outline) + line("7,-23 14,-31 23,-34 31,-30", 0.7)


def beret(cloth: str, feather: str) -> str:
    return layers(
        plume(feather),
        shape(cloth, "-14,-12! -22,-17 -17,-25 0,-29 17,-25 24,-15 17,-9!", 6),
        gouge("-10,-15 -13,-20 -11,-25|-2,-16 -3,-22 0,-28|7,-15 8,-21 11,-26", 1),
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


def broad_hat(felt: str, feather: str) -> str:
    return layers(
        moved(plume(feather), -6, -3, 0.9),
        shape(felt, "-12,-15! -10,-28 1,-31 11,-28 14,-14!", 5),
        band(GOLD, "-11,-19 1,-21 13,-18", 2.4),
        shape(felt, "-26,-9! -16,-16 2,-18 18,-18 27,-22! 24,-12 14,-10 0,-12 -14,-11", 4),
    )


def soft_cap(cloth: str, trim: str) -> str:
    """A padded roll, with a cloth that falls behind in a ragged edge."""
    return layers(
        shape(cloth, "-12,-18! -8,-28 4,-31 17,-27 24,-14 27,2! 22,-1! 20,5! 17,-2! 14,-12!", 5),
        gouge("-2,-24 10,-26 20,-14|12,-20 19,-10 22,-2", 1),
        shape(trim, "-17,-11 -16,-18 0,-21 16,-18 18,-10 13,-8 0,-12 -12,-9", 3),
        gouge(
            "-13,-10 -12,-15 -8,-20|-5,-11 -4,-16 0,-21|3,-12 4,-16 8,-20|11,-9 12,-14 15,-18", 1.1
        ),
    )


def toque(cloth: str, trim: str) -> str:
    return layers(
        shape(trim, "8,-24! 11,-35 20,-41! 19,-31 14,-22!"),
        shape(cloth, "-13,-13! -16,-30! 0,-33 17,-29! 14,-12!", 6),
        gouge("-8,-16 -9,-29|-1,-17 -1,-31|6,-16 7,-30", 1.1),
        braid(WHITE, INK, "-14,-12.5 0,-14.5 15,-11.5", 5),
    )


def tricorn(felt: str, cockade: str) -> str:
    return layers(
        shape(felt, "-12,-18! -8,-29 4,-31 14,-26 15,-16!", 5),
        shape(
            felt, "-25,-14! -16,-24 -7,-21 -3,-13! 5,-22 16,-24 26,-15! 14,-10 -3,-8! -15,-10", 4
        ),
        line("-24,-14 -16,-23 -7,-20 -3,-12! 5,-21 16,-23 25,-15", 1.6, GOLD),
        moved(fine(star(cockade, 7, 3, 5, petals=True) + disc(WHITE, 0, 0, 1.5), 0.5), 13, -17),
    )


def _circlet(jewels: str) -> str:
    return braid(GOLD, jewels, "-14,-13.5 0,-15 14,-13.5", 4.5)


def spiked_crown(cap: str) -> str:
    return layers(
        turned(cap, "0,-31 10,-28 14,-17! 0,-17"),
        turned(GOLD, "0,-36! 5,-24! 11,-33! 13,-23! 21,-30! 15,-13! 0,-14", 4),
        _circlet(cap),
        fine(disc(WHITE, 0, -37, 2.2) + paired(disc(WHITE, 11, -34, 2) + disc(WHITE, 21, -31, 2))),
    )


def leafy_crown(jewels: str) -> str:
    leaves = "0,-39! 4,-33 2,-28! 7,-30 7,-25 4,-23! 9,-20 13,-24! 11,-29 15,-29! 21,-34! 22,-27 18,-22 15,-13! 0,-14"
    return turned(GOLD, leaves, 4) + _circlet(jewels) + fine(disc(jewels, 0, -23, 2.2), 0.5)


def arched_crown(cap: str) -> str:
    return layers(
        band(GOLD, "0,-32 0,-40|-3,-37.5 3,-37.5", 1.4),
        turned(cap, "0,-30! 10,-33 19,-28 15,-14! 0,-14", 6),
        band(GOLD, "0,-16 0,-30", 3),
        paired(braid(GOLD, WHITE, "14,-16 18,-28 10,-32 2,-30", 2.6)),
        _circlet(cap),
    )


def brimmed_crown(felt: str) -> str:
    """Worn over a hat."""
    return layers(
        turned(GOLD, "0,-37! 4,-28! 9,-36! 12,-27! 18,-34! 14,-16! 0,-16", 4),
        line("-13,-22 0,-24 13,-22", 0.7),
        beads(felt, "-10,-20 0,-21 11,-20", 2, 5),
        turned(felt, "0,-18 14,-17 22,-19 26,-13 22,-7 12,-10 0,-12", 5),
    )


def diadem(jewels: str) -> str:
    """Much smaller than a king's crown."""
    points = turned(GOLD, "0,-28! 4,-22! 8,-25! 9,-20! 13,-21! 11,-15! 0,-18")
    return points + fine(
        disc(jewels, 0, -21.5, 1.6) + pearls(WHITE, "-11,-15 0,-17.5 12,-15", 1.4), 0.5
    )


def veil(cloth: str) -> str:
    outline = "0,-23 14,-19 21,-2 22,14 26,27! 14,24! 0,16"
    return turned(cloth, outline, 5) + paired(gouge("19,2 19,14 22,25", 0.9))
