"""Each court's head with its hair and headgear, looking left with the eyes at y = 0."""

from art.decks.francesi.palette import (
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    GREY,
    NAVY,
    OCHRE,
    RED,
    SABLE,
    WHITE,
)
from art.pen.brushes import braid, disc, line, pearls, shape, wash
from art.pen.placing import paired, place, transformed


def curl(x: float, y: float, hair: str) -> str:
    return disc(hair, x, y, 5.2) + line(f"M{x - 5:g} {y:g}c1 -4 8 -4 7 1q-2 3 -4 0", 0.7)


def locks(hair: str, face: str) -> str:
    """A face between two falls of hair that end in curls."""
    far = shape(hair, "M-15 -17C-25 -8 -20 4 -24 16L-10 24Z") + curl(-20, 19, hair)
    return (
        ("" if face == "profile" else far)
        + place(face, 0, 0)
        + shape(hair, "M9 -17C15 -8 15 2 13 10L13 21L31 20C26 8 31 -6 21 -18Z")
        + line("M13 -14C20 -4 17 6 17 17M17 -14C24 -4 20 6 22 17M21 -13C27 -3 24 6 26 16", 0.6)
        + curl(28, 20, hair)
        + curl(18, 22, hair)
    )


def crown(suit: str, lining: str) -> str:
    cap = shape(lining, "M-19 -20C-22 -42 24 -42 21 -20Z")
    tops = {
        "D": shape(
            GOLD, "M-19 -18L-26 -38L-14 -28L-11 -41L-4 -28L1 -43L6 -28L13 -41L16 -28L28 -38L21 -18Z"
        )
        + "".join(
            disc(WHITE, x, y, 2.3)
            for x, y in ((-26, -38), (-11, -41), (1, -42), (13, -41), (28, -38))
        ),
        "C": paired(
            shape(
                GOLD,
                "M0 -18H20Q22 -28 28 -34Q30 -42 22 -39Q16 -36 19 -31Q11 -20 4 -30Q13 -32 8 -37L4 -36Q5 -42 0 -45",
            )
        ),
        "S": paired(shape(GOLD, "M0 -18H20L28 -40L20 -36L17 -40Q15 -22 4 -29L8 -37L0 -45")),
        "B": paired(
            shape(GOLD, "M0 -18H20L26 -34Q13 -18 0 -36"),
            disc(GOLD, 25, -36, 4),
            disc(GOLD, 4.5, -35, 3.5),
        )
        + disc(GOLD, 0, -40, 4),
    }
    return cap + tops[suit] + braid(GOLD, RED, "M-18 -16Q0 -20 20 -16", 6)


def king(suit: str) -> str:
    hair, lining = {"D": (OCHRE, BLUE), "C": (GREY, RED), "S": (GREY, NAVY), "B": (BROWN, GREEN)}[
        suit
    ]
    if suit == "D":
        beard = shape(
            hair, "M13 6Q4 21 -7 20Q-10 24 -15 23C-21 30 -19 38 -22 43C-4 44 14 32 15 18Z"
        )
        beard += line(
            "M-12 27Q-15 34 -16 40M-5 25Q-6 34 -11 39M2 23Q1 32 -5 37M9 19Q8 28 2 33", 0.6
        )
        beard += shape(hair, "M-15 12.5Q-6 12 1 20Q-9 21 -17 15.5Z")
        return locks(hair, "profile") + beard + crown(suit, lining)
    tip = {
        "C": "Q15 36 6 36Q2 43 -4 39Q-11 42 -13 35",
        "S": "Q12 34 6 48Q-2 45 -4 37Q-7 45 -14 46",
        "B": "Q12 37 -6 48Q-7 40 -13 34",
    }[suit]
    return (
        locks(hair, "man")
        + shape(hair, f"M-17 9Q-14 20 -9 20Q-3 25 4 20Q12 18 14 7L16 22{tip}Q-20 24 -17 9Z")
        + line(
            "M-13 23Q-13 30 -9 36M-7 26Q-8 31 -6 35M-1 26Q1 31 -1 36M5 24Q7 30 3 37M11 20Q12 27 9 32",
            0.6,
        )
        + shape(
            hair,
            "M-4 13.5Q4 11 8 17Q11 19 13 16Q11 24 3 19L-4 16Q-10 21 -14 20Q-18 19 -17 16Q-14 18 -12 15Q-8 12 -4 13.5Z",
        )
        + crown(suit, lining)
    )


def queen(suit: str) -> str:
    hair, veil = {"D": (BROWN, WHITE), "C": (GOLD, BLUE), "S": (SABLE, WHITE), "B": (OCHRE, RED)}[
        suit
    ]
    tresses = shape(
        hair,
        "M-14 -14C-26 -4 -18 8 -23 18C-28 28 -19 31 -22 38Q-8 34 -5 20H10Q12 38 27 42C22 32 32 27 27 16C24 6 28 -6 18 -16Z",
    )
    tresses += line(
        "M-19 6C-17 16 -24 22 -18 32M-15 16Q-17 24 -14 30M21 2C20 14 28 22 22 34M17 14Q22 24 18 30",
        0.6,
    )
    plaits = pearls(hair, "M18 10Q20 30 27 46", 6.5) + pearls(hair, "M-17 10Q-15 28 -22 45", 5.5)
    tiara = {
        "D": "M0 -19H16L23 -32L13 -26L11 -36L5 -27L0 -40",
        "C": "M0 -19H16L21 -32Q14 -24 11 -34Q4 -24 0 -38",
        "S": "M0 -19H16L22 -35Q10 -21 4 -30L6 -34L0 -41",
        "B": "M0 -19H16Q27 -36 14 -31Q11 -39 6 -32Q6 -38 0 -39",
    }[suit]
    return (
        shape(veil, "M-15 -22C-30 -12 -25 14 -34 36L40 38C30 14 36 -14 17 -23Z")
        + wash("M20 -10Q28 14 33 37H-27L-20 0Z")
        + braid(GOLD, RED, "M-17 -20C-30 -10 -25 14 -33 34M19 -21C35 -12 30 14 39 35", 3)
        + (tresses if suit in "CS" else "")
        + place("woman", 0, 0)
        + pearls(WHITE, "M-9 34Q2 45 14 34", 2.8)
        + shape(RED if suit in "SB" else BLUE, "M-2.5 44L2 40L6.5 44L2 51Z")
        + (plaits if suit in "DB" else "")
        + shape(
            hair,
            "M-4 -16Q-10 -8 -16 -6L-17 6C-25 -6 -20 -24 0 -25C24 -26 28 -2 18 11Q14 6 15 -4Q3 -7 -4 -16Z",
        )
        + line("M1 -16Q8 -9 18 -7Q21 0 18 6M8 -16Q14 -12 21 -11M-9 -16Q-13 -11 -19 -9", 0.6)
        + paired(shape(GOLD, tiara))
        + disc(RED, 0, -28, 2.2)
        + braid(GOLD, BLUE, "M-16 -18Q0 -23 17 -18", 4)
    )


def jack(suit: str) -> str:
    hair, cloth, brim, face = {
        "D": (GOLD, BLUE, RED, "man"),
        "C": (OCHRE, RED, NAVY, "profile"),
        "S": (GOLD, NAVY, RED, "profile"),
        "B": (BROWN, RED, GREEN, "man"),
    }[suit]
    plume = shape(
        WHITE if suit in "DC" else GOLD,
        "M-6 -24C-2 -46 26 -47 35 -33Q40 -24 35 -14Q33 -22 29 -22Q28 -29 22 -28Q18 -34 12 -30Q4 -32 -6 -24Z",
    )
    plume += line("M-5 -25C6 -42 28 -41 34 -22M10 -36l3 -4M17 -37l5 -3M24 -35l5 -1M29 -31l5 1", 0.6)
    if suit in "DB":
        hat = shape(cloth, "M-19 -15C-38 -22 -22 -36 0 -34C24 -35 38 -18 23 -11Z")
        hat += line("M-15 -19Q-21 -24 -17 -29M14 -19Q20 -22 18 -28M2 -21Q6 -26 3 -30", 1.6, GOLD)
    else:
        hat = shape(cloth, "M-17 -16L-24 -35Q0 -39 24 -31L23 -12Z")
        hat += line("M-14 -20L-18 -33M4 -20V-33M15 -18L16 -31", 1.6, GOLD)
    return (
        locks(hair, face)
        + hat
        + shape(hair, "M-15 -15Q-19 -8 -13 -9Q-9 -7 -6 -11Q-1 -7 3 -11Q9 -7 13 -10V-16Z")
        + braid(brim, GOLD, "M-18 -16Q2 -20 23 -12", 5.5)
        + (plume if suit in "DC" else transformed("translate(-2 -7)scale(.72)", plume))
        + disc(GOLD, -6, -22, 3.8)
    )
