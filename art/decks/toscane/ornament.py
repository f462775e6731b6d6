"""The lily of Florence, the laurel round each ace, the scenery behind the courts, and the back."""

from math import cos, radians, sin

from art.decks.toscane.palette import (
    CRIMSON,
    GOLD,
    INDIGO,
    OLIVE,
    PAPER,
    ROSE,
    SAGE,
    SAND,
    SCARLET,
    STONE,
)
from art.pen.brushes import band, beads, braid, disc, inked, line, panel, shape, tint
from art.pen.placing import paired, place, transformed
from art.pen.woodcut import INK


def giglio(colour: str) -> str:
    half = paired(
        shape(
            colour,
            "M5 12C6 -18 34 -30 42 -8C46 6 34 16 26 9C34 4 28 -6 21 -1Q14 4 14 12ZM5 18Q8 38 24 34Q14 30 14 18Z",
        ),
        line("M7 -2Q13 -22 20 -30", 2.4, colour),
        disc(colour, 21, -32, 4),
    )
    spear = shape(
        colour, "M0 -50C20 -28 8 -10 4 12V20Q10 36 0 48Q-10 36 -4 20V12C-8 -10 -20 -28 0 -50Z"
    )
    return inked(2, half, spear, band(colour, "M-14 15H14", 6))


PARTS = {
    "giglio": giglio(GOLD),
    "redgiglio": giglio(SCARLET),
    "laurel": shape(OLIVE, "M0 0Q-6 -8 0 -18Q6 -8 0 0Z") + line("M0 -1V-13", 0.5, SAGE),
    "ermine": tint(INK, "M0 -4Q.5 1 2.5 4L0 3L-2.5 4Q-.5 1 0 -4"),
}


def wreath() -> str:
    bough = ""
    for angle in range(14, 168, 12):
        x, y = 72 * sin(radians(angle)), 84 * cos(radians(angle))
        bough += place("laurel", x, y, 1, 120 - angle) + place("laurel", x, y, 1, 58 - angle)
        if angle % 36 == 2:
            bough += disc(CRIMSON, round(x), round(y), 2.4)
    ribbon = shape(
        CRIMSON,
        "M0 85Q14 92 16 104Q26 104 32 112L24 113L25 120Q20 111 10 110Q10 96 0 88ZM0 85C22 66 30 96 0 87Z",
    )
    return inked(0.8, paired(bough, ribbon), disc(CRIMSON, 0, 86, 4), place("giglio", 0, -94, 0.34))


def lawn() -> str:
    tufts = "".join(
        f"M{x} {y}l-3 -5m3 5v-7m0 7l3 -5" for x, y in ((24, 280), (52, 286), (148, 286), (176, 276))
    )
    hills = shape("#e3ebd0", "M9 244Q36 224 70 244Q130 256 150 238Q172 228 191 238V270H9Z")
    cypresses = shape(
        OLIVE, "M22 240Q14 226 22 198Q30 226 22 240ZM178 236Q171 224 178 202Q185 224 178 236Z"
    )
    return inked(
        0.5, hills, cypresses, shape(SAGE, "M9 262Q100 248 191 262V290H9Z"), line(tufts, 0.8, OLIVE)
    )


def pavement() -> str:
    tiles = "".join(f"M{x} 267l13 -9l13 9l-13 11Z" for x in range(9, 191, 26))
    return inked(
        0.5,
        shape(SAND, "M9 258H191V290H9Z"),
        tint(ROSE, tiles),
        line("M9 258H191M9 278H191M9 281H191", 0.5),
    )


def terrace() -> str:
    baluster = "m-2 0h4q-2 5 0 9q6 12 0 19l2 5h-8l2 -5q-6 -7 0 -19q2 -4 0 -9z"
    balusters = "".join(f"M{x} 221{baluster}" for x in range(19, 191, 18))
    return pavement() + inked(0.5, shape(STONE, balusters + "M9 214H191V221H9ZM9 253H191V258H9Z"))


def niche() -> str:
    """A golden apse, which tells a king from a queen when the card is too small for faces."""
    flutes = "".join(
        f"M100 128L{100 + 76 * cos(radians(a)):.0f} {128 - 76 * sin(radians(a)):.0f}"
        for a in range(0, 181, 12)
    )
    column = (
        shape(STONE, "M76 132H86V252H76Z")
        + line("M79.5 136V248M82.5 136V248", 0.4)
        + shape(GOLD, "M73 124H89L86 133H76ZM74 251H88V258H74Z")
    )
    return pavement() + inked(
        0.6,
        shape("#f8df94", "M22 258V128A78 78 0 0 1 178 128V258Z"),
        line(flutes, 1.2, GOLD),
        braid(STONE, GOLD, "M20 124A80 78 0 0 1 180 124", 6),
        transformed("translate(100 0)", paired(column)),
    )


def back(height: int) -> str:
    lilies = "".join(
        place(
            "giglio",
            100 + 32 * column + 16 * (row % 2),
            height / 2 + 28 * row,
            0.2,
            180 if row > 0 else 0,
        )
        for row in range(-4, 5)
        for column in range(-2, 3 - row % 2)
    )
    quatrefoil = "M-30 -30C-34 -76 34 -76 30 -30C70 -34 70 34 30 30C34 76 -34 76 -30 30C-70 34 -70 -34 -30 -30Z"
    centre = (
        shape(PAPER, quatrefoil)
        + braid(GOLD, CRIMSON, quatrefoil, 6)
        + place("redgiglio", 0, -28, 0.52)
        + place("redgiglio", 0, 28, 0.52, 180)
    )
    return inked(
        0.8,
        panel(height, 8, 6, CRIMSON),
        beads(GOLD, f"M13.5 13.5H186.5V{height - 13.5}H13.5Z", 4, 7.99),
        panel(height, 19, 2, INDIGO, GOLD),
        lilies,
        transformed(f"translate(100 {height / 2:g})", centre, paired(disc(GOLD, 40, 0, 5))),
    )
