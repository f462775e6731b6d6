"""What the courts hold: upright, with the hand at the origin."""

from art.decks.francesi.palette import BLUE, BROWN, GOLD, GREEN, NAVY, RED, STEEL, WHITE
from art.pens.french import band, disc, line, moved, paired, pearls, shade, shape
from art.sprite import place

STAFF = band("M0 20V-78", 3.4, GOLD, RED)
POLE = band("M0 20V-80", 3.2, BROWN)
STEM = band("M0 14Q-2 -20 0 -46", 1.6, GREEN) + place("sprig", -1, -20)


def sword(width: float) -> str:
    return (
        shape(f"M{-width} -16V-86L0 -101L{width} -86V-16Z", STEEL)
        + shade(f"M0 -16V-101L{width} -86V-16Z", BLUE, 0.35)
        + line("M0 -18V-88", 0.7)
        + band("M0 -14V13", 4, RED)
        + band("M-13 -20Q-10 -14 0 -16Q10 -14 13 -20", 3.6, GOLD)
        + disc(0, -16, 3.4, RED)
        + disc(0, 15, 4, GOLD)
    )


ORB = (
    band("M0 -10V-21M-4.5 -16H4.5", 2.4, GOLD)
    + disc(0, 0, 10, RED)
    + band("M-9 0Q0 4 9 0M0 1V-9", 2.6, GOLD)
)
FAN = "".join(
    moved(
        f"rotate({turn})",
        shape("M0 -10C-12 -34 -8 -52 0 -54C8 -52 12 -34 0 -10Z", WHITE),
        line("M0 -12V-38", 0.6),
        disc(0, -43, 2.8, BLUE),
    )
    for turn in (-24, 24, -8, 8)
)

EMBLEMS = {
    "KD": STAFF
    + shape("M2 -83Q9 -83 13 -94C23 -82 23 -68 13 -57Q9 -69 2 -69Z", STEEL)
    + shade("M13 -94C23 -82 23 -68 13 -57Q19 -75 13 -94", BLUE, 0.5)
    + shape("M-2 -81L-11 -76L-2 -71ZM-3 -84L0 -100L3 -84Z", STEEL)
    + band("M0 -83V-69", 4.6, GOLD, RED),
    "KC": STAFF
    + paired(shape("M0 -76C4 -92 17 -86 10 -77Q8 -83 3 -73Z", GOLD))
    + shape("M0 -101Q9 -88 0 -73Q-9 -88 0 -101Z", GOLD)
    + band("M-5 -73H5M-3 -44H3", 3.6, RED),
    "KS": sword(5.5),
    "KB": STAFF + moved("translate(0 -79)scale(.95)", ORB) + pearls("M-5 -66H6", 3.6, GOLD),
    "QD": band("M0 14V-14", 3, GOLD)
    + moved("translate(0 -8)scale(.66 .95)", FAN)
    + disc(0, -16, 4.5, RED),
    "QC": STEM
    + place("leaf", 0, -36, 0.9, 40)
    + place("rose", 0, -54, 1.3)
    + place("briar", 0, -54, 0.6, 36),
    "QS": band("M0 18V-70", 2.6, GOLD, NAVY)
    + paired(shape("M0 -66Q12 -70 10 -82Q4 -79 0 -72Z", GOLD))
    + shape("M0 -94Q9 -81 0 -68Q-9 -81 0 -94Z", BLUE)
    + disc(0, -65, 3.6, RED),
    "QB": STEM
    + band("M0 -46L2 -72", 1.6, GREEN)
    + place("sprig", 1, -55)
    + place("briar", 2, -76, 1.05)
    + place("briar", -1, -45, 0.95, 30),
    "JD": sword(3.4),
    "JC": POLE
    + shape(
        "M2 -82L17 -89Q11 -74 18 -60L2 -68ZM-2 -79L-11 -84Q-9 -72 -2 -70ZM-3 -80L0 -102L3 -80Z",
        STEEL,
    )
    + disc(8, -75, 1.7, NAVY)
    + shape("M-2 -62H2L5 -49H-5Z", RED),
    "JS": POLE
    + shape("M0 -102Q8 -84 4 -76L11 -80Q9 -68 0 -67Q-9 -68 -11 -80L-4 -76Q-8 -84 0 -102Z", STEEL)
    + line("M0 -94V-69")
    + shape("M-2 -65H2L6 -50H-6Z", RED)
    + disc(0, -65, 3, GOLD),
    "JB": band("M0 20V-84", 2, GOLD)
    + shape("M0 -102L7 -82L0 -86L-7 -82Z", STEEL)
    + paired(shape("M1 -44L7 -36V-15L1 -22Z", RED), line("M2 -36L6 -31M2 -30L6 -25", 0.7, WHITE)),
}
