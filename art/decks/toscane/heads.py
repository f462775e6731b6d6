"""Heads in three-quarter view, looking left, with the eyes at y = 0."""

from art.decks.toscane.palette import AZURE, CHESTNUT, CRIMSON, FLUSH, GOLD, LINEN, SKIN, STEEL
from art.pen.brushes import band, braid, disc, line, pearls, shape, tint, wash
from art.pen.placing import paired, place, transformed

FEATURES = (
    tint(LINEN, "M.5 .3Q4 -2.4 7.5 .3Q4 2 .5 .3M-9 .3Q-6.5 -2.2 -4 .4Q-6.5 2 -9 .3")
    + line("M3.2 0h0M-6.9 0h0", 2.7, CHESTNUT)
    + line("M.5 .1Q4 -2.3 7.8 .3M-9.3 .1Q-6.5 -2.1 -4 .3", 0.9)
    + line("M-9.5 -3.4Q-6 -5.4 -3.2 -3.2Q-3 2 -5.2 6Q-4 7.8 -1 6.8M.3 -3.5Q4.5 -5.8 8.5 -3", 0.65)
    + wash("M2 6a3.5 3 0 1 0 7 0a3.5 3 0 1 0 -7 0M-2.5 -2L-2 6H0Z", FLUSH, 0.35)
    + tint(CRIMSON, "M-5.5 10.6Q-3.5 9 -2.3 9.8Q-1 9 1.8 10.4Q-2 14.6 -5.5 10.6")
    + line("M-5.8 10.5Q-2 11.9 2.2 10.2", 0.45)
)
FACES = {
    "youth": shape(SKIN, "M-5 10V24H9L8 6Z")
    + wash("M-5 15L8 8V15L-5 21Z", FLUSH, 0.4)
    + shape(SKIN, "M-10 -11Q-12 -4 -10.5 0Q-12 8 -7.5 15Q-5 19 -1 18Q9 16 11.5 6L12 -11Z")
    + FEATURES,
    "lady": shape(SKIN, "M-4 10Q-3 21 -8 23L-18 26L-13 38H15L20 26L11 22Q6 20 7.5 6Z")
    + wash("M-4 15L7 8V14L-4 20Z", FLUSH, 0.4)
    + shape(SKIN, "M-9 -13Q-12 -5 -10.5 0Q-11.5 8 -6 15Q-3.5 17.5 -1 17Q9 14 11.5 4L12 -13Z")
    + FEATURES,
}


def bob(hair: str) -> tuple[str, str]:
    """Hair to the jaw: what lies behind the face, and what falls in front of it."""
    behind = shape(hair, "M-10 -12Q-17 -6 -15 3Q-20 12 -13 16Q-8 18 -4 14H10V-12Z")
    front = shape(
        hair,
        "M-11 -13Q-13 -6 -9 -6Q-4 -6 -1 -9Q3 -5 9 -6Q11 0 9 5Q7 12 10 17Q18 21 21 13Q22 9 18 4Q20 -8 12 -14Z",
    )
    return behind, front + line(
        "M12 -6Q15 0 12 7Q11 13 14 15M15 -5Q16 3 16 6Q20 12 17 15M-13 4Q-16 10 -12 13", 0.5
    )


def feather(colour: str) -> str:
    return shape(
        colour, "M0 0C0 -16 18 -21 27 -10Q31 -3 27 5Q26 -1 23 -1Q22 -6 18 -5Q16 -9 11 -6Q6 -6 0 0Z"
    ) + line("M1 -1C7 -15 22 -15 26 -2", 0.5)


def page(suit: str, hair: str, cloth: str, trim: str) -> str:
    behind, front = bob(hair)
    hats = {
        "D": shape(cloth, "M-12 -10C-28 -14 -14 -25 3 -23C20 -23 27 -10 15 -7Z")
        + band(trim, "M-11 -11Q2 -13 15 -8", 2.6)
        + transformed("translate(-3 -15)scale(.9)", feather(LINEN)),
        "C": transformed("translate(6 -14)scale(.8)", feather(trim))
        + shape(cloth, "M-12 -9L-13 -25Q1 -31 14 -23L16 -7Q2 -13 -12 -9Z")
        + braid(GOLD, CRIMSON, "M-12 -10Q2 -14 15 -8", 3),
        "S": transformed("translate(1 -20)scale(.8)", feather(CRIMSON))
        + shape(STEEL, "M-12 -10C-13 -29 16 -29 16 -8Z")
        + wash("M4 -23Q16 -21 16 -8L8 -10Q9 -18 4 -23")
        + shape(GOLD, "M-22 -16Q-6 -9 2 -12Q14 -11 25 -13Q16 -4 2 -8Q-14 -5 -22 -16Z"),
        "B": shape(cloth, "M10 -18Q26 -22 24 0L27 22L20 18Q20 0 12 -8Z")
        + shape(cloth, "M-10 -14Q-6 -31 14 -25L17 -12Z")
        + band(trim, "M-11 -12Q2 -17 15 -10", 7)
        + line("M-9 -9l3 -8M-3 -10.5l3 -7M3 -10.5l4 -6.5M9 -9l4 -6", 0.6),
    }
    collar = shape(LINEN, "M-7 19Q1 23 10 17L14 23Q2 31 -11 24Z") + line(
        "M-5 22l-1 3M-1 23v3M3 22.5l1 3M7 21l2 3", 0.5
    )
    return behind + place("youth", 0, 0) + collar + front + hats[suit]


def lady(suit: str, hair: str, jewel: str) -> str:
    if suit in "CB":
        behind = shape(
            hair,
            "M-9 -13Q-19 -6 -16 6Q-21 16 -17 23Q-20 29 -14 32L18 36Q26 30 21 21Q25 12 19 4Q21 -12 10 -16Z",
        )
        behind += line(
            "M-13 4Q-17 15 -13 22M15 6Q20 14 16 21M11 11Q14 17 12 22M18 12Q21 17 19 24", 0.5
        )
    else:
        behind = shape(hair, "M-10 -13Q-20 -4 -14 6L12 12Q26 6 20 -8Q16 -18 4 -17Z") + line(
            "M14 -10L21 2M12 -3L18 8M20 -6L13 1M22 0L14 8", 0.8, GOLD
        )
    front = shape(
        hair,
        "M-3 -10Q-6 -5 -10.5 -4L-11 3C-17 -8 -10 -18 1 -18C16 -18 19 -4 12 6Q9 3 9.5 -3Q1 -4 -3 -10Z",
    )
    coronet = paired(
        shape(GOLD, "M0 -14H10L15 -24L8 -19L7 -26L3 -20L0 -28"),
        disc(LINEN, 15, -24, 1.3),
        disc(LINEN, 7, -26, 1.3),
    )
    return (
        behind
        + place("lady", 0, 0)
        + front
        + line("M1 -10Q6 -6 12 -6Q14 -2 12 2M-7 -11L-11 -7", 0.5)
        + pearls(LINEN, "M-6 23Q1 32 9 23", 1.8)
        + disc(jewel, 1, 31, 2)
        + disc(LINEN, 10.5, 8.5, 1.4)
        + transformed(
            "translate(1 0)", coronet, braid(GOLD, jewel, "M-10 -13.5Q0 -15.5 11 -13", 2.6)
        )
    )


def sovereign(suit: str, hair: str, cap: str) -> str:
    behind, front = bob(hair)
    tip = {
        "D": "Q7 25 -2 25Q-11 23",
        "C": "Q9 30 -3 37Q-12 27",
        "S": "Q5 22 -4 29Q-9 21",
        "B": "Q10 26 4 33L-2 27L-8 33Q-13 24",
    }[suit]
    beard = (
        shape(hair, f"M-11 5Q-9 12 -6 12Q-2 15.5 3 12Q8 11 10 3L11.5 14{tip} -12 14Z")
        + line("M-8 15Q-8 20 -6 22M-4 16V23M0 16Q1 20 -1 24M4 15Q5 19 3 22M8 12Q9 16 7 19", 0.45)
        + shape(hair, "M-2.5 8Q3 6.5 7 13Q1 12.5 -2.5 10Q-6 12.5 -10 12.5Q-7 7 -2.5 8Z")
        + line("M-9.5 -3.6L-4 -3.6M.5 -3.6Q5 -5.4 8.5 -3", 1.1)
    )
    if suit in "DS":
        points = paired(
            shape(GOLD, "M0 -12H13L21 -31L11 -21L9 -34L4 -22L0 -37"),
            disc(GOLD, 21, -31, 1.8),
            disc(GOLD, 9, -34, 1.8),
        )
    else:
        points = band(GOLD, "M0 -30V-39M-3 -36H3", 1.6) + paired(
            braid(GOLD, LINEN, "M14 -17C24 -32 6 -35 0 -29", 2.6),
            shape(GOLD, "M0 -12H13L18 -24Q10 -14 4 -21L5 -24L0 -30"),
        )
    crown = (
        shape(cap, "M-14 -14C-22 -34 22 -34 14 -14Z")
        + points
        + braid(GOLD, AZURE if suit in "DC" else CRIMSON, "M-12.5 -11Q0 -13.5 13 -11", 4.4)
    )
    return (
        behind
        + place("youth", 0, 0)
        + shape(LINEN, "M-7 17H11L13 24H-9Z")
        + front
        + beard
        + transformed("translate(1.5 0)", crown)
    )
