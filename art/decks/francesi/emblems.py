"""What the courts hold: upright, with the hand at the origin."""

from art.decks.francesi.palette import BLUE, BROWN, GOLD, GREEN, NAVY, RED, STEEL, WHITE
from art.pen.brushes import band, braid, disc, line, pearls, shape, wash
from art.pen.placing import paired, place, transformed

STAFF = braid(GOLD, RED, "M0 20V-78", 3.4)
POLE = band(BROWN, "M0 20V-80", 3.2)
STEM = band(GREEN, "M0 14Q-2 -20 0 -46", 1.6) + place("sprig", -1, -20)


def sword(width: float) -> str:
    return (
        shape(STEEL, f"M{-width} -16V-86L0 -101L{width} -86V-16Z")
        + wash(f"M0 -16V-101L{width} -86V-16Z", BLUE, 0.35)
        + line("M0 -18V-88", 0.7)
        + band(RED, "M0 -14V13", 4)
        + band(GOLD, "M-13 -20Q-10 -14 0 -16Q10 -14 13 -20", 3.6)
        + disc(RED, 0, -16, 3.4)
        + disc(GOLD, 0, 15, 4)
    )


ORB = (
    band(GOLD, "M0 -10V-21M-4.5 -16H4.5", 2.4)
    + disc(RED, 0, 0, 10)
    + band(GOLD, "M-9 0Q0 4 9 0M0 1V-9", 2.6)
)
FAN = "".join(
    transformed(
        f"rotate({turn})",
        shape(WHITE, "M0 -10C-12 -34 -8 -52 0 -54C8 -52 12 -34 0 -10Z"),
        line("M0 -12V-38", 0.6),
        disc(BLUE, 0, -43, 2.8),
    )
    for turn in (-24, 24, -8, 8)
)

EMBLEMS = {
    "KD": STAFF
    + shape(STEEL, "M2 -83Q9 -83 13 -94C23 -82 23 -68 13 -57Q9 -69 2 -69Z")
    + wash("M13 -94C23 -82 23 -68 13 -57Q19 -75 13 -94", BLUE, 0.5)
    + shape(STEEL, "M-2 -81L-11 -76L-2 -71ZM-3 -84L0 -100L3 -84Z")
    + braid(GOLD, RED, "M0 -83V-69", 4.6),
    "KC": STAFF
    + paired(shape(GOLD, "M0 -76C4 -92 17 -86 10 -77Q8 -83 3 -73Z"))
    + shape(GOLD, "M0 -101Q9 -88 0 -73Q-9 -88 0 -101Z")
    + band(RED, "M-5 -73H5M-3 -44H3", 3.6),
    "KS": sword(5.5),
    "KB": STAFF + transformed("translate(0 -79)scale(.95)", ORB) + pearls(GOLD, "M-5 -66H6", 3.6),
    "QD": band(GOLD, "M0 14V-14", 3)
    + transformed("translate(0 -8)scale(.66 .95)", FAN)
    + disc(RED, 0, -16, 4.5),
    "QC": STEM
    + place("leaf", 0, -36, 0.9, 40)
    + place("rose", 0, -54, 1.3)
    + place("briar", 0, -54, 0.6, 36),
    "QS": braid(GOLD, NAVY, "M0 18V-70", 2.6)
    + paired(shape(GOLD, "M0 -66Q12 -70 10 -82Q4 -79 0 -72Z"))
    + shape(BLUE, "M0 -94Q9 -81 0 -68Q-9 -81 0 -94Z")
    + disc(RED, 0, -65, 3.6),
    "QB": STEM
    + band(GREEN, "M0 -46L2 -72", 1.6)
    + place("sprig", 1, -55)
    + place("briar", 2, -76, 1.05)
    + place("briar", -1, -45, 0.95, 30),
    "JD": sword(3.4),
    "JC": POLE
    + shape(
        STEEL,
        "M2 -82L17 -89Q11 -74 18 -60L2 -68ZM-2 -79L-11 -84Q-9 -72 -2 -70ZM-3 -80L0 -102L3 -80Z",
    )
    + disc(NAVY, 8, -75, 1.7)
    + shape(RED, "M-2 -62H2L5 -49H-5Z"),
    "JS": POLE
    + shape(STEEL, "M0 -102Q8 -84 4 -76L11 -80Q9 -68 0 -67Q-9 -68 -11 -80L-4 -76Q-8 -84 0 -102Z")
    + line("M0 -94V-69")
    + shape(RED, "M-2 -65H2L6 -50H-6Z")
    + disc(GOLD, 0, -65, 3),
    "JB": band(GOLD, "M0 20V-84", 2)
    + shape(STEEL, "M0 -102L7 -82L0 -86L-7 -82Z")
    + paired(shape(RED, "M1 -44L7 -36V-15L1 -22Z"), line("M2 -36L6 -31M2 -30L6 -25", 0.7, WHITE)),
}
