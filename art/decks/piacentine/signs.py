"""The four suit signs, and the ornaments that go between them."""

from art.decks.piacentine.palette import PALETTE
from art.pen.placing import place

COIN_FACE = """
gold O0 0 21
red O0 0 16.5
light* M-14 -4C-12 -14 -2 -17 5 -14C-4 -13 -10 -10 -14 -4Z
gold:1.7 M-11 -5Q-7 -9 -2.5 -6L-3 4Q0 6 3 4M11 -5Q7 -9 2.5 -6M-5 9Q0 12.5 5 9
white* M-10.5 -2Q-7 -5.5 -4 -2Q-7 1 -10.5 -2Z&
ink* O-7 -2.2 1.5 O7 -2.2 1.5
"""

CUP = """
gold=2.4 M18 -19C33 -25 34 -4 21 1&
gold M0 8L6 8Q3 16 5 25C7 32 18 31 21 38L0 40|
red M0 36L20 36L23 42L0 43|
blue M0 14L6 14L11 19L6 24L0 24|
gold M0 -33L28 -33C19 -24 18 -16 20 -7C26 4 14 12 0 13|
red M0 -4L21 -6C25 4 14 12 0 13|
gold:2.2 M0 -1V10M-9 -2Q-9 5 -5 9M9 -2Q9 5 5 9M-16 -3Q-17 2 -13 6M16 -3Q17 2 13 6
blue M0 -19Q12 -19 20.5 -22Q18.5 -16 19.5 -11Q10 -8 0 -8|
white:3 M0 -13.5h0M-7 -14h0M7 -14h0M-14 -15h0M14 -15h0
shade* M17 -28L26 -31C19 -24 18 -16 20 -7C25 4 14 12 4 12.5C20 2 10 -10 17 -28Z
gold M0 -42C16 -42 29 -39 29 -34C29 -29 16 -26 0 -26|
wine M0 -39C12 -39 23 -37 23 -34C23 -31 12 -29 0 -29|
light:1.6 M-14 -35Q-8 -37 0 -36.5
"""

BLADE = """
sky M0 -68C12 -54 14 -42 11 -26C8 -6 6 10 9 32L0 32|
blue M0 -50Q4 -40 3.5 -26L2.5 32L0 32|
fine X6 -44 4 24 3.5 -2 14
white:1.8 M-4 -56Q-10 -44 -7 -26
"""
LONG_BLADE = """
sky M0 -116C12 -102 14 -86 11 -66C8 -30 6 30 9 72L0 72|
blue M0 -96Q4 -84 3.5 -66L2.5 72L0 72|
fine X6 -88 3.5 64 3.5 -2 28
white:1.8 M-4 -104Q-10 -88 -7 -66
"""
HILT = """
green M0 36L3.5 36Q7 47 3.5 58L0 58|
fine X-4.5 44 -4.5 53 9 0 4
gold=4 M-17 41Q-20 32 -10 34T10 34Q20 36 17 26
red M0 23Q9 26 9 34Q7 40 0 41|
gold O0 33 3
gold M0 56L5 57L8 62L3 67L0 68|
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
blue M0 -27Q12 -22 23 -28Q20 -14 24 0C24 16 10 24 0 31|
sky M0 -22Q10 -18 18 -21Q16 -12 19 0C19 13 8 20 0 25|
white M0 -12L3 -12L3 -8L6 -8L6 -12L10 -12L10 -4L7 -2L8 13L0 13|
ink* M-3 13V6Q0 1 3 6V13Z
"""


def parts() -> dict[str, str]:
    rays = "".join(place("ray", 0, 0, turn=turn) for turn in range(0, 360, 30))
    petals = "".join(place("petal", 0, 0, turn=turn) for turn in range(0, 360, 72))
    return {
        "ray": PALETTE("green* M-3.5 -20L0 -28L3.5 -20Z\nink* O7 -26 1.2"),
        "coin": PALETTE("ochre O0 0 34\ngold O0 0 30.5") + rays + PALETTE(COIN_FACE),
        "cup": PALETTE(CUP),
        "hilt": PALETTE(HILT),
        "sword": PALETTE(BLADE) + place("hilt", 0, 0),
        "long-sword": PALETTE(LONG_BLADE) + place("hilt", 0, 40),
        "red-log": PALETTE.dipped(wood="red")(LOG),
        "green-log": PALETTE.dipped(wood="green")(LOG),
        "long-red-log": '<use href="#red-log" transform="scale(1 1.7)"/>',
        "long-green-log": '<use href="#green-log" transform="scale(1 1.7)"/>',
        "leaf": PALETTE(LEAF),
        "petal": PALETTE("red M0 0C-10 -6 -6 -13 0 -12C6 -13 10 -6 0 0Z"),
        "rose": petals + PALETTE("gold O0 0 4"),
        "sprig": "".join(place("leaf", 0, 0, 0.9, turn) for turn in (-90, 90))
        + place("rose", 0, 0, 0.9),
        "shield": PALETTE(SHIELD),
    }
