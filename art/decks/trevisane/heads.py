"""Faces, hair, hats and hands. A head's origin is between its eyes; a profile looks right."""

from art.decks.trevisane.palette import PALETTE

NECK = """
skin M-9 12L-10 33Q0 39 10 33L8 12Z
fine X-7 22 -7 30 5 1 4
"""
FRONT = """
skin M0 -19Q15 -19 15.5 -4C16 12 9 25 0 25|
blush* O9 9 3.8 O-9 9 3.8
white* M3 -1Q7.5 -5 12 -1Q7.5 2 3 -1Z&
ink* O7.8 -1.3 1.8 O-6.8 -1.3 1.8
ink:1.2 M3 -1Q7.5 -5 12.3 -1M13 -5.5Q7 -10 2.5 -6&
fine M-2.5 -6Q-1.5 2 -3.8 8.5Q0 12 3.8 8.8M4.5 1Q8 2.4 11 .8M-4.5 1Q-8 2.4 -11 .8M-2 21Q0 22 2 21
red* M0 14L2 13.3L5 15Q3 18.6 0 18.6|
fine M-5 15Q0 16.4 5 15
"""
PROFILE = """
skin M-13 -14C-8 -22 10 -22 13 -13L14.5 -4L21 8.5Q19 11 15.5 11L16.5 14L14.5 15.5L15.7 17.5L14 19.5
  Q16 26 9 25.5C0 24 -10 18 -13 6Z
blush* O3.5 9.5 4.2
white* M2.5 -1Q7 -5 11.5 -1.3Q7 2 2.5 -1Z
ink* O8.4 -1.4 1.9
ink:1.2 M2 -1Q7 -5 11.7 -1.4M1 -5.5Q7 -10 13 -6
red* M16.5 13.5L14.5 15.5L15.7 18L10 15.5Z
fine M4.5 1Q8 2.2 11 .8M15.5 9.5Q12.5 10 13.3 7M14.5 15.5L10 15.2
"""
SIDE_HAIR = """
hair M14 -14C8 -26 -20 -26 -21 -6C-21 6 -24 12 -28 18C-30 30 -12 33 -7 25C-3 18 -8 12 -6 4
  Q-7 -6 -2 -11Z
strand:0.9 M-8 -9C-13 2 -7 14 -12 24M-13 -9C-17 2 -12 16 -18 25M-17 -6C-18 6 -19 16 -24 23
"""
FRONT_HAIR = """
hair M0 -22C16 -24 22 -12 21 0Q26 6 23 12Q29 20 22 26Q13 28 13 19Q17 8 14.5 -2Q13 -12 0 -13|
strand:0.9 M15 -10Q20 -2 18 5Q22 10 18 16Q24 20 19 23&
"""
CROPPED_HAIR = """
hair M0 -22C16 -24 21 -14 20 -4Q23 2 19 6Q19 11 15 10Q16 2 14 -4Q13 -12 0 -13|
strand:0.9 M16 -9Q20 -5 17 -1Q20 3 17 6&
"""
MOUSTACHE = """
hair M0 11.5Q5 10 8 12.5Q11 14 13 10Q12 19 0 14|
hair M0 21L3 20.5Q3 27 0 30|
"""
FORKED_BEARD = """
hair M0 19.5Q6 20 8 14Q13 12 15 5C19 22 16 36 7 47Q2 43 0 37|
hair M0 11.5Q7 9 13 19Q5 18 0 14|
strand:0.9 M13 22Q13 33 7 41M8 23Q8 31 5 36M3 24V31&
"""
ROUND_BEARD = """
hair M0 19.5Q6 20 8 14Q13 12 15 5C18 16 16 24 12 27Q11 34 5 33Q3 37 0 37|
hair M0 11.5Q6 10 9 13Q12 14 14 12Q10 20 0 14|
strand:0.9 M13 20Q12 25 8 25M8 28Q6 31 3 27&
"""
POINTED_BEARD = """
hair M-6 4Q0 16 9 19.5L14.5 19.5Q19 28 21 37C6 36 -8 24 -6 4ZM16 11.5Q9 10 4 19Q12 17 17 13.5Z
strand:0.9 M-1 17Q4 27 13 32M7 23L15 29
"""

TALL_CAP = """
white M-8 -22C-26 -24 -34 -34 -32 -46C-20 -44 -10 -36 -8 -22Z
fine M-9 -23Q-22 -32 -30 -43
hat M-17 -16C-20 -34 -8 -44 10 -43Q24 -42 24 -32Q18 -33 15 -30L15 -16Z
fine M15 -30Q10 -36 4 -36X-13 -24 -8 -35 5 2 5
gold M-21 -7L-22 -20Q-2 -25 17 -21L17 -12Q-4 -15 -21 -7Z
ink* M-17 -11l2 -8l4 6ZM-8 -14l3 -7l4 6ZM1 -15l3 -7l4 7ZM9 -15l3 -6l3 7Z
"""
BROAD_HAT = """
trim M0 -28C-4 -46 -26 -48 -36 -34Q-28 -36 -26 -31Q-20 -35 -16 -26Z
fine M-4 -31Q-14 -44 -30 -38
hat M0 -37Q17 -37 17 -18L0 -18|
gold=2.5 M-16 -24Q0 -28 16 -24
hat M0 -22Q22 -22 35 -28C36 -14 18 -11 0 -12|
white:2.2 M-28 -21h0M-21 -18h0M-13 -17h0M-4 -17h0M4 -17h0M13 -17h0M21 -18h0M28 -21h0
"""
MORION = """
red M-2 -32C0 -48 -22 -50 -32 -36Q-38 -26 -34 -16Q-28 -26 -18 -24Z
fine M-6 -37Q-22 -44 -31 -26
sky M0 -40Q18 -32 19 -14L0 -12|
blue* M1 -38Q17 -31 18 -15H8Q8 -28 1 -38Z
line M0 -39V-16
gold M0 -18Q18 -16 32 -24Q26 -7 0 -11|
ink:2 M0 -14.5h0M9 -14h0M18 -15h0M-9 -14h0M-18 -15h0
"""
CROWN = """
gold M0 -46L6 -38L3 -33Q8 -24 14 -31L12 -37L19 -42L21 -35L19 -31Q23 -28 26 -33L32 -39L30 -28L20 -14
  L0 -14|
red* M0 -41L2.5 -37L0 -33L-2.5 -37Z
fine X-16 -26 16 -26 0 5 9
red M0 -21L23 -20L20 -11L0 -12|
white:3.4 X-15 -16 15 -16 0 0 5
"""
FIST = """
skin M-15 -2Q-11 -9 -3 -9L3 9Q-6 14 -15 10Z
skin=3.6 M-1 8L6 7.5M-1 3.5L7.5 2.8M-1 -1L8 -2M-1 -5.5L7 -6.7
skin* M-8 -7H0V10H-8Z
skin M-11 -4Q-8 -13 -1 -13Q4 -12 1 -9L-4 -6
"""
HAND = """
skin M0 -5L8 -7L15 -12Q19 -11 13 -5L26 -5Q29 -3 26 -1.5Q29 1 25 2Q27 5 22 5.5Q22 9 16 8.5Q6 9 0 5Z
fine M26 -1.5H15M25 2H15M22 5.5H14
"""


def parts() -> dict[str, str]:
    sketches = {"front": FRONT, "profile": PROFILE, "crown": CROWN, "fist": FIST, "hand": HAND}
    return {name: PALETTE(sketch) for name, sketch in sketches.items()}
