"""The four suit signs, and the flowers that fill the spaces between them."""

from art.decks.trevisane.palette import PALETTE
from art.pen.placing import place

CUP = """
gold M0 6L7 6L4 30Q8 40 24 44L24 50L0 52|
blue M0 41L12 39L24 44L24 50L10 54L0 54|
fine M-10 41V53M10 41V53
red M0 15L7 15L13 21L7 27L0 27|
gold M0 -8L27 -11Q24 6 7 11L0 11|
ink* M-3 -6H3L0 9ZM12 -6L18 -7L6 8ZM-12 -6L-18 -7L-6 8Z
red M0 -28L26 -31L26 -11L11 -6L0 -6|
blue M-11 -28H11V-6H-11Z
white* M0 -24L5 -16L0 -9L-5 -16Z
gold:3.5 M18 -19h0M-18 -19h0
gold M0 -51L4 -49Q10 -38 26 -35L0 -28|
red M0 -50L3 -49L10 -33L0 -33|
gold M0 -33L11 -33L29 -37L29 -31L11 -27L0 -27|
blue O0 -53 4
"""
SWORD = """
blue M0 -112L8 -92L8 62L0 62|
sky* M0 -108L-7 -92V62H0Z
fine M0 -108V62
red M0 68L4 68L5 84L3 98L0 98|
fine X-4 76 -4 92 8 -2 4
gold M0 56L9 60L18 60Q24 54 26 63Q24 73 18 68L8 68L0 73|
gold O0 103 7
red* O0 64 3 O0 103 3
"""
SCIMITAR = """
blue M-5 -14C-4 -44 -8 -70 -22 -104C-8 -98 0 -92 7 -84L6 -78L11 -76C14 -54 10 -34 6 -14Z
sky* M-4 -15C-3 -44 -7 -70 -19 -100C2 -76 4 -46 1 -15Z
red=5 M0 -10V14
gold O0 18 4.5
gold=4 M-13 -9Q-12 -15 0 -14T15 -19
"""
HILT = """
red=6 M0 0V17
fine X-3 7 -3 13 6 -1 3
gold O0 20 4.8
gold=3.5 M-7 0H7
"""
KNOB = """
gold M0 -24L4 -18Q13 -14 9 -5L5 2L0 2|
ink* M0 -15L3.5 -9L0 -3L-3.5 -9Z
white M0 1L8 1L8 6L0 6|
"""
BATON = """
red M0 -84L6 -84L4.5 26L0 26|
blue M0 -60L6 -60L5.5 -32L0 -32|
gold=3 M-6 -60H6M-6 -32H6M-5 26H5
white:1.5 M-2 -78V-66M-2 -54V-38
"""
FLOURISH = """
line M0 0V-30M0 -6C6 -22 22 -20 19 -10Q16 -5 12 -10M0 -6C-6 -22 -22 -20 -19 -10Q-16 -5 -12 -10
blue M1 -20Q4 -32 15 -32Q14 -21 1 -20Z&
red M0 -54Q4 -48 4 -44L10 -49Q12 -32 0 -29|
gold O0 -30 3
"""
ROOSTER = """
blue M8 -4C10 -30 34 -30 32 -8Q28 -18 22 -16Q32 -8 26 4Q24 -6 18 -6Q22 4 14 8Z
line M-2 14V26H-8M5 14L7 26H1
red M-19 -25Q-22 -34 -16 -31Q-14 -38 -11 -31Q-5 -34 -7 -25ZM-18 -19Q-22 -10 -15 -12Z
gold M-17 -26Q-7 -30 -6 -18Q-4 -6 12 -7C18 10 6 16 0 16C-16 14 -20 0 -16 -18L-24 -21Z
red M-8 -2Q4 -6 14 2Q2 14 -8 -2Z
ink* O-13 -23 1.3
"""


def _ring(part: str, count: int, start: float = 0) -> str:
    return "".join(place(part, 0, 0, turn=start + i * 360 / count) for i in range(count))


def parts() -> dict[str, str]:
    rim = PALETTE("gold O0 0 35\nblack O0 0 26\ngold* O0 0 24.5")
    return {
        "notch": PALETTE("ink* M-2.5 -26L0 -33L2.5 -26Z O6 -30.5 1.1"),
        "blue-petal": PALETTE("blue* M0 0L-4.5 -16Q-4 -21 0 -22Q4 -21 4.5 -16Z"),
        "red-petal": PALETTE("red M0 0Q-11 -14 0 -24Q11 -14 0 0Z"),
        "rosette": _ring("blue-petal", 4, 45)
        + _ring("red-petal", 4)
        + PALETTE("gold O0 0 8.5\nink* O0 0 3"),
        "coin": rim + _ring("notch", 16) + place("rosette", 0, 0),
        "cup": PALETTE(CUP),
        "sword": PALETTE(SWORD),
        "scimitar": PALETTE(SCIMITAR),
        "hilt": PALETTE(HILT),
        "knob": PALETTE(KNOB),
        "baton": PALETTE(BATON) + place("knob", 0, -86, 1.15),
        "flourish": PALETTE(FLOURISH),
        "posy": _ring("flourish", 2) + place("rosette", 0, 0, 0.5),
        "rooster": PALETTE(ROOSTER),
    }
