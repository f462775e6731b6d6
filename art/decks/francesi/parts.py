"""Faces, hands and embroidery that the courts share. Faces look left, eyes at y = 0."""

from art.decks.francesi.palette import FLUSH, GOLD, GREEN, NAVY, RED, SKIN, WHITE
from art.pen.brushes import disc, line, shape, tint, wash
from art.pen.placing import place
from art.pen.woodcut import INK

NECK = shape(SKIN, "M-8 18L-9 40Q2 48 14 38L12 10Z") + wash(
    "M-8 26L13 12V24Q4 34 -8 32Z", FLUSH, 0.4
)
EYES = (
    tint(WHITE, "M1 .5Q6 -4 12 .5Q6 3.5 1 .5M-14 .5Q-10 -3.5 -6 .8Q-10 3 -14 .5")
    + line("M5.4 -.1h0M-10.4 0h0", 4, NAVY)
    + line("M1 .3Q6 -4 12.5 .5M-14.5 .3Q-10 -3.6 -6 .5", 1.3)
    + line("M2 1.5Q7 3.5 11 1.4M-13 1.7Q-10 3 -7 1.6M2 -2.7Q7 -5 11 -2.5", 0.45)
)
MAN = (
    NECK
    + shape(
        SKIN,
        "M-15 -18C-17 -10 -17 -5 -16 -1C-18 5 -17 12 -14 19C-12 25 -10 29 -4 29C4 29 14 23 17 12L19 -18Z",
    )
    + wash("M18 -16L16 12Q13 23 0 28Q13 16 13 -10H-16V-16ZM-4 -3L-3 11H1Z", FLUSH, 0.3)
    + wash("M3 9a5 4 0 1 0 10 0a5 4 0 1 0 -10 0", FLUSH, 0.3)
    + EYES
    + line("M-15 -5Q-10 -8 -5 -5M0 -5.5Q7 -9 14 -5", 1.5)
    + line("M-5 -5C-3 -1 -6 5 -8.5 10Q-7 13 -4 12Q0 13 0 10M-6 24Q-3 23 -1 24", 0.9)
    + tint(RED, "M-9 18Q-6 15.5 -4 16.5Q-1 15.5 3 18Q-3 23.5 -9 18Z")
    + line("M-9.5 18Q-4 19 3.5 17.7")
)
WOMAN = (
    shape(SKIN, "M-6 18Q-5 32 -12 36L-26 41Q0 72 28 41L15 35Q10 30 12 10Z")
    + wash("M-6 24L12 12V22Q4 31 -6 30Z", FLUSH, 0.35)
    + shape(
        SKIN,
        "M-14 -18C-17 -10 -16 -5 -15.5 -1C-18 8 -13 18 -9 24Q-6 28 -2 27C6 26 15 19 17 8L18 -18Z",
    )
    + wash("M2 10a5.5 4.5 0 1 0 11 0a5.5 4.5 0 1 0 -11 0M-15 6Q-8 8 -12 15Z", FLUSH, 0.4)
    + EYES
    + line("M-14 -6Q-9 -9 -5 -5C-4 -1 -5 5 -7 9Q-6 11.5 -2 10.5M1 -6Q7 -10 13 -5.5", 0.85)
    + tint(RED, "M-8 17Q-5.5 13.5 -3.5 15Q-1 13.5 2.5 16.7Q-3 23 -8 17Z")
    + line("M-8.5 16.7Q-3 18.3 3 16.4", 0.6)
)
PROFILE = (
    NECK
    + shape(
        SKIN,
        "M-13 -18Q-16 -9 -14.5 -2Q-17 4 -21 9Q-20 12 -15.5 12.5L-16.5 16L-14 18L-15.5 20Q-13 22 -14 25C-14 31 -5 30 1 27Q14 22 16 12L18 -18Z",
    )
    + wash("M-7 10a6 5 0 1 0 12 0a6 5 0 1 0 -12 0M-14 -16H16V-10H-14Z", FLUSH, 0.3)
    + tint(WHITE, "M-10 -2L-2 1L-10 2.5Z")
    + line("M-8.5 .2h0", 3.8, NAVY)
    + line("M-11 -2Q-6 -2.5 -1.5 1M-13 -6Q-6 -9 1 -4", 1.4)
    + tint(RED, "M-16.5 15L-9 18L-15 21L-14 18Z")
    + line("M-14 18L-8 17.5M-16 10Q-12 11 -13 7.5M-10 2.6L-3 1.6", 0.7)
)
# Closed round an upright shaft at x = 0, the wrist below and to the left.
FIST = (
    shape(SKIN, "M-17 7Q-13 2 -11 -5Q-8 -11 0 -10L5 -8V9Q-3 11 -8 16Z")
    + shape(SKIN, "M-3 -7L6 -8Q10 -6 7 -3.5Q11 -1 7.5 1Q10 4 6.5 5.5Q8 9 4 9.5L-2 9")
    + line("M7 -3.5L-1 -2.8M7.5 1L-1 1.5M6.5 5.5H-1", 0.7)
    + shape(SKIN, "M-10 -6Q-6 -13 3 -12Q6 -9 2 -8L-4 -6")
)
PALM = shape(
    SKIN,
    "M12 -3Q5 -6 1 -10Q-4 -13 -4 -10L0 -5L-14 -7Q-18 -5 -14 -3.5Q-20 -2 -15 .5Q-18 3 -13 4Q-14 7 -9 7Q2 10 12 7Z",
) + line("M-14 -3.5L-5 -2M-15 .5L-5 1.5M-13 4L-5 4.7", 0.6)
PETAL = "M0 0C-9 -4 -7 -12 0 -10C7 -12 9 -4 0 0Z"


def rose(colour: str) -> str:
    petals = "".join(f'<path d="{PETAL}" transform="rotate({72 * i})"/>' for i in range(5))
    return f'<g fill="{colour}">{petals}</g>' + disc(GOLD, 0, 0, 3.2)


PARTS = {
    "man": MAN,
    "woman": WOMAN,
    "profile": PROFILE,
    "fist": FIST,
    "palm": PALM,
    "rose": rose(RED),
    "briar": rose(WHITE),
    "leaf": shape(GREEN, "M0 0Q-8 -9 0 -19Q8 -9 0 0Z") + line("M0 0V-13", 0.6),
    "ermine": tint(INK, "M0 -2Q1 2 3 5L0 4L-3 5Q-1 2 0 -2")
    + line("M0 -4.5h0M-2 -2.5h0M2 -2.5h0", 1.5),
    "lily": tint(
        GOLD,
        "M0 -8Q4 -3 1 1C5 -6 10 1 5 3Q5 0 1.5 3L3 7L0 5L-3 7L-1.5 3Q-5 0 -5 3C-10 1 -5 -6 -1 1Q-4 -3 0 -8Z",
    ),
    "star": tint(GOLD, "M0 -5L1.5 -1.5L5 0L1.5 1.5L0 5L-1.5 1.5L-5 0L-1.5 -1.5Z"),
    "sprig": place("leaf", 0, 0, 0.8, -50) + place("leaf", 0, -6, 0.8, 45),
}
