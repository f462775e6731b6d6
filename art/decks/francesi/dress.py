"""Each court from the shoulders to the belt, whose middle is the origin."""

from dataclasses import dataclass

from art.decks.francesi.palette import BLUE, GOLD, NAVY, RED, WHITE
from art.pen.brushes import band, braid, disc, line, pearls, shape, tint, wash
from art.pen.placing import paired, place, strewn


@dataclass(frozen=True, slots=True)
class Livery:
    coat: str
    lining: str
    motif: str


def breast(suit: str, colour: str) -> str:
    """The embroidered front that shows between the edges of a gown."""
    ground = shape(colour, "M-27 -54H27V0H-27Z")
    rows = range(-46, -5, 10)
    if suit == "D":
        return ground + "".join(
            tint(GOLD, f"M-25 {y}" + "l5 -5l5 5" * 5 + "l-5 5l-5 -5" * 5) for y in rows
        )
    if suit == "C":
        return ground + "".join(
            braid(GOLD, RED, f"M-24 {y - 4}L0 {y + 5}L24 {y - 4}", 3.4) for y in rows
        )
    if suit == "S":
        return ground + "".join(
            line(f"M-25 {y}" + "q5 10 10 0" * 5, 1.6, WHITE)
            + strewn("star", 0.5, *((x, y) for x in range(-20, 21, 10)))
            for y in rows
        )
    return ground + "".join(braid(GOLD, NAVY, f"M{x} -50V-2", 4) for x in (-18, -6, 6, 18))


def king(suit: str, livery: Livery) -> str:
    mantle = paired(
        shape(livery.coat, "M20 -58L52 -47C74 -40 80 -22 80 0H20Z"),
        wash("M66 -39Q80 -26 80 0H72Q73 -22 66 -39"),
        braid(GOLD, livery.lining, "M54 -43Q66 -24 64 -2", 6),
        strewn(livery.motif, 0.85, (50, -27), (52, -12), (40, -10)),
        line("M69 -26L75 -27M70 -19L77 -20M70 -12L78 -12", 1.4, GOLD),
    )
    if suit in "CB":
        fur = paired(
            shape(WHITE, "M14 -61Q36 -58 50 -48C46 -30 34 -18 31 0H17Q26 -30 14 -61Z"),
            strewn("ermine", 1, (28, -49), (39, -43), (30, -33), (27, -18)),
        )
        return breast(suit, livery.lining) + mantle + fur + pearls(GOLD, "M-21 -38Q0 -8 21 -38", 4)
    cape = shape(WHITE, "M-16 -61Q-42 -56 -58 -44Q-40 -24 0 -24T58 -44Q42 -56 16 -61Z")
    return (
        breast(suit, livery.lining)
        + mantle
        + paired(braid(GOLD, livery.coat, "M25 -30V-2", 7))
        + cape
        + paired(strewn("ermine", 1, (45, -44), (33, -36), (32, -51), (19, -31)))
        + pearls(GOLD, "M-24 -55Q-20 -30 0 -26Q20 -30 24 -55", 4.2)
        + place("rose", 0, -22, 0.7)
    )


def queen(suit: str, livery: Livery) -> str:
    return (
        paired(
            shape(livery.lining, "M40 -42Q74 -36 76 0H30Z"),
            line("M50 -24L52 0M58 -24L62 0M66 -22L70 0", 2, GOLD),
            shape(livery.coat, "M32 -49C56 -55 74 -38 70 -23Q54 -16 40 -23Z"),
            shape(WHITE, "M46 -46Q58 -38 53 -24Q48 -34 46 -46M55 -44Q67 -38 63 -26Q61 -36 55 -44"),
            braid(GOLD, RED, "M43 -21Q56 -16 70 -22", 4),
        )
        + breast(suit, livery.lining)
        + paired(
            shape(livery.coat, "M22 -52L40 -48Q47 -24 40 0H11Q17 -20 22 -52Z"),
            strewn(livery.motif, 0.8, (35, -37), (33, -23), (29, -10)),
            braid(WHITE, NAVY, "M25 -48Q21 -20 12 -2", 4.5),
        )
        + braid(GOLD, livery.coat, "M-29 -47Q0 -15 29 -47", 7)
    )


def jack(suit: str, livery: Livery) -> str:
    sleeves = paired(
        shape(livery.lining, "M36 -50C66 -52 80 -30 78 0H36Z"),
        band(GOLD, "M48 -44Q58 -28 55 -2M58 -42Q71 -26 68 -2", 3.6),
        braid(livery.coat, WHITE, "M46 -20Q62 -16 75 -22", 4.5),
    )
    tabard = paired(
        shape(livery.coat, "M14 -58L48 -49Q38 -26 44 0H16Z"),
        strewn(livery.motif, 0.8, (31, -41), (29, -26), (30, -12)),
        braid(WHITE, RED, "M47 -48Q38 -26 43 -2", 4.5),
        band(GOLD, "M17 -52V-2", 3),
    )
    baldric = band(GOLD, "M36 -49Q10 -14 -28 -4", 9) + strewn(
        "rose", 0.36, (31, -43), (21, -33), (9, -23), (-4, -15), (-17, -8)
    )
    buttons = "".join(disc(WHITE, 0, y, 2.4) for y in range(-38, -5, 8))
    return sleeves + breast(suit, livery.lining) + tabard + (baldric if suit in "DS" else buttons)


def collar(suit: str) -> str:
    """A jack's collar, in the coordinates of his head."""
    if suit in "DS":
        return shape(WHITE, "M-11 31Q2 38 15 28L27 38L12 48L1 39L-9 48L-21 39Z") + line(
            "M-16 39L-9 44L0 36L12 44L22 38", 0.9, BLUE
        )
    return (
        shape(WHITE, "M-11 31Q2 36 15 28L24 37Q2 54 -19 39Z")
        + pearls(WHITE, "M-18 39Q2 52 23 37", 4)
        + line("M-8 35L-11 40M-3 36L-4 42M3 36V42M8 35L10 41M13 33L17 38", 0.6)
    )
