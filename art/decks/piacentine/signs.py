"""The four suit signs, and the ornaments that go between them."""

from art.decks.piacentine.palette import PEN
from art.sprite import place

COIN_FACE = """
gold O0 0 21
red O0 0 17.5
light* M-14 -4C-12 -14 -2 -17 5 -14C-4 -13 -10 -10 -14 -4Z
gold:1.7 M-11 -5Q-7 -9 -2.5 -6L-3 4Q0 6 3 4M11 -5Q7 -9 2.5 -6M-5 9Q0 12.5 5 9
white* M-10.5 -2Q-7 -5.5 -4 -2Q-7 1 -10.5 -2Z&
ink* O-7 -2.2 1.5 O7 -2.2 1.5
"""

CUP = """
gold M0 8L6 8Q3 16 5 25C7 32 18 31 21 38L21 42L0 42|
red M0 36L19 36L22 42L0 43|
green M0 15Q11 15 10 20Q9 24 0 24|
gold M0 -24L27 -24C32 -6 20 10 0 12|
red M0 -11L27.5 -12C25 1 15 10 0 12|
gold:2.4 M0 -9V9M-10 -9Q-10 1 -5 8M10 -9Q10 1 5 8M-20 -9Q-18 -1 -12 5M20 -9Q18 -1 12 5
green M0 -19L28.5 -21L28 -12Q14 -9 0 -9|
white:2.8 X-21 -15.5 21 -15.5 0 0 7
gold M0 -38C10 -38 12 -31 25 -28L0 -24|
fine M-4 -36L-9 -28M4 -36L9 -28M0 -36V-28
gold M0 -28L29 -28Q33 -24 29 -20Q14 -18 0 -18|
red O0 -40 4
shade* M20 -26L29 -27Q31 -24 28 -20C29 -4 19 9 4 12C16 4 22 -8 20 -26Z
light:2 M-25 -24L-10 -23
"""

SWORD = """
sky M0 -68C7 -58 10 -50 10 -40L7 32L0 32|
blue* M0 -66C6 -57 9.3 -50 9.3 -40L6.3 32H0Z
fine M0 -66V32X-8 -36 -6 24 3 -2 13
red M0 36L4 36Q6 47 3.5 58L0 58|
gold:1.3 X-3.5 43 -3.5 54 7 -2 4
gold M0 27Q5 32 12 31Q17 30 17 25Q24 26 22 33Q18 40 6 38L0 41|
gold O0 62 6
red* O0 34 2.4 O0 62 2.2
"""

LOG = """
wood M-5 66C-7 50 -5 40 -7 26L-14 17L-10 12L-7 15C-8 2 -8 -10 -10 -22L-18 -33L-13 -38L-10 -34
  C-12 -44 -15 -52 -13 -62Q0 -71 13 -62C15 -50 11 -38 11 -28L16 -33L20 -27L10 -15C8 -4 8 8 7 26
  L12 23L14 28L6 37C5 48 7 58 5 66Q0 69 -5 66Z
shade* M6 -60L13 -62C15 -50 11 -38 10 -15C8 -4 7 20 6 37L5 66L1 67C3 30 2 -20 6 -60Z
light:2 M-8 -54Q-5 -36 -5 -24M-4 -12L-3 10
gold M-13 -62C-10 -70 10 -70 13 -62C9 -56 -9 -56 -13 -62Z
gold M-18 -33Q-19 -39 -13 -38Q-12 -33 -18 -33ZM16 -33Q22 -33 20 -27Q15 -27 16 -33Z
  M-14 17Q-15 11 -10 12Q-9 16 -14 17Z
gold M0 -45Q6 -39 0 -33Q-5 -39 0 -45ZM0 -4Q5 2 0 7Q-4 2 0 -4Z
fine M-5 -63Q0 -65 5 -63M-1 -28Q2 -18 0 -10M-2 14Q1 26 -1 36M0 44V60X7 -54 3 30 4 -2 15
"""

LEAF = """
green M0 0C-9 -7 -8 -19 0 -29C8 -19 9 -7 0 0Z
lime* M0 -2C-7 -8 -7 -18 0 -27Z
fine M0 2V-24M0 -7L4 -12M0 -14L3 -18M0 -7L-4 -12M0 -14L-3 -18
"""

SHIELD = """
gold M0 -27Q12 -22 23 -28Q20 -14 24 0C24 16 10 24 0 31|
red M0 -22Q10 -18 18 -21Q16 -12 19 0C19 13 8 20 0 25|
white M0 -12L3 -12L3 -8L6 -8L6 -12L10 -12L10 -4L7 -2L8 13L0 13|
ink* M-3 13V6Q0 1 3 6V13Z
"""


def parts() -> dict[str, str]:
    rays = "".join(place("ray", 0, 0, turn=turn) for turn in range(0, 360, 30))
    petals = "".join(place("petal", 0, 0, turn=turn) for turn in range(0, 360, 72))
    return {
        "ray": PEN("green* M-5 -20L0 -29L5 -20Z\nink* O7 -26 1.2"),
        "coin": PEN("ochre O0 0 34\ngold O0 0 30.5") + rays + PEN(COIN_FACE),
        "cup": PEN(CUP),
        "sword": PEN(SWORD),
        "red-log": PEN.dipped(wood="red")(LOG),
        "green-log": PEN.dipped(wood="green")(LOG),
        "leaf": PEN(LEAF),
        "petal": PEN("red M0 0C-10 -6 -6 -13 0 -12C6 -13 10 -6 0 0Z"),
        "rose": petals + PEN("gold O0 0 4"),
        "sprig": "".join(place("leaf", 0, 0, 0.9, turn) for turn in (-90, 90))
        + place("rose", 0, 0, 0.9),
        "shield": PEN(SHIELD),
    }
