"""What the courts hold, with the hand at the origin."""

from art.decks.toscane.palette import (
    AUBURN,
    AZURE,
    CHESTNUT,
    CRIMSON,
    GOLD,
    LINEN,
    OLIVE,
    ROSE,
    SAND,
    SKY,
    STEEL,
)
from art.pen.brushes import band, disc, line, pearls, shape, wash
from art.pen.placing import paired, place, transformed

STEM = (
    band(OLIVE, "M1 12Q-1 -8 -3 -28", 1)
    + place("laurel", -1, -9, 0.8, -55)
    + place("laurel", -2, -14, 0.8, 40)
)
SCEPTRE = (
    band(GOLD, "M0 26V-40", 2.6)
    + disc(GOLD, 0, 27, 2.6)
    + band(CRIMSON, "M-2.5 -12H2.5M-3 -36H3", 2)
)
ORB = (
    band(GOLD, "M0 -20V-30M-3.5 -26H3.5", 1.8)
    + disc(AZURE, 0, -13, 8.5)
    + band(GOLD, "M-8 -13Q0 -10 8 -13M0 -12V-21", 2)
)
HALBERD = (
    band(AUBURN, "M0 166V-44", 2.8)
    + shape(
        STEEL,
        "M-1.5 -42L-17 -50Q-12 -36 -18 -22L-1.5 -31ZM1.5 -40L11 -44Q9 -33 1.5 -32ZM-2.5 -40L0 -66L2.5 -40Z",
    )
    + shape(CRIMSON, "M-2 -26H2L4 -15H-4Z")
)
BANNER = (
    band(AUBURN, "M0 166V-52", 2.4)
    + shape(LINEN, "M-1 -50Q-14 -54 -31 -46L-25 -32L-31 -16Q-14 -23 -1 -18Z")
    + place("redgiglio", -13, -35, 0.25)
    + shape(GOLD, "M0 -64L3 -55L0 -51L-3 -55Z")
)
FALCON = (
    shape(CHESTNUT, "M3 -12L13 8L7 9L-1 -8Z")
    + shape(SAND, "M-8 -32Q-7 -39 -1 -37Q3 -35 3 -30Q10 -20 6 -8Q-2 -4 -7 -14Q-10 -22 -6 -29Z")
    + shape(AUBURN, "M1 -29Q12 -22 12 -4Q-4 -12 1 -29Z")
    + shape(GOLD, "M-7 -34Q-12 -33 -11 -29L-6 -30Z")
    + line("M-4 -33h0", 1.8)
    + line("M3 -23Q5 -14 10 -9M-5 -23l1 2M-3 -18l1 2M-5 -16l1 2M-2 -8V-5", 0.6)
)
HORN = (
    shape(SAND, "M12 4Q-10 8 -13 -22L-25 -16Q-18 15 12 7Z")
    + band(GOLD, "M-25 -17L-13 -22M-18 -2L-11 -7", 2.4)
    + line("M-15 2Q-4 30 9 7", 1, CRIMSON)
)
SWORD = (
    shape(STEEL, "M-3.4 -9V-58L0 -67L3.4 -58V-9Z")
    + wash("M0 -9V-67L3.4 -58V-9Z")
    + band(GOLD, "M0 -8V9M-10 -11Q0 -6 10 -11", 2.6)
    + disc(GOLD, 0, 10, 3)
)
ROSE_STEM = (
    STEM
    + "".join(
        disc(CRIMSON, x, y, 4.4) for x, y in ((-8, -34), (-3, -38), (2, -34), (0, -28), (-6, -28))
    )
    + disc(ROSE, -3, -32.5, 3.6)
    + line("M-4 -32q1 -2 2.5 0", 0.5)
)
IRIS = STEM + place("redgiglio", -3, -36, 0.3)
MIRROR = (
    band(GOLD, "M0 10V-12", 2.6)
    + transformed(
        "translate(0 -25)scale(.85 1.1)",
        disc(GOLD, 0, 0, 12),
        disc(SKY, 0, 0, 8.5),
        line("M-4 2L2 -5M-1 4L4 -2", 1.2, LINEN),
    )
    + disc(CRIMSON, 0, -40, 2)
)
FAN = (
    "".join(
        transformed(
            f"rotate({turn})",
            shape(colour, "M0 -6Q-12 -30 0 -36Q12 -30 0 -6Z"),
            line("M0 -8V-30", 0.5),
        )
        for turn, colour in ((-36, ROSE), (36, ROSE), (-18, LINEN), (18, LINEN), (0, ROSE))
    )
    + band(GOLD, "M0 9V-8", 2.4)
    + disc(GOLD, 0, -10, 3.4)
)
CHARTER = (
    shape(SAND, "M-9 -4H9Q7 14 11 28H-7Q-11 14 -9 -4Z")
    + line("M-5 10H5M-5 14H5M-4 18H6", 0.6)
    + band(SAND, "M-9 -3H9", 4)
    + disc(CRIMSON, 3, 29, 3.6)
)
SHIELD = (
    paired(shape(GOLD, "M0 6Q9 10 17 5Q14 18 18 30Q16 48 0 58"))
    + shape(
        LINEN, "M0 10Q7 13 12.5 11Q11 20 14 30Q12 45 0 53Q-12 45 -14 30Q-11 20 -12.5 11Q-7 13 0 10Z"
    )
    + place("redgiglio", 0, 30, 0.28)
)
CROSS_SCEPTRE = SCEPTRE + band(GOLD, "M0 -44V-58M-5 -53H5", 2.6) + disc(CRIMSON, 0, -42, 4.6)
LILY_SCEPTRE = SCEPTRE + place("giglio", 0, -48, 0.26)
MACE = (
    SCEPTRE + paired(shape(GOLD, "M0 -38Q13 -46 5 -55L0 -59")) + pearls(CRIMSON, "M0 -42V-55", 2.4)
)
