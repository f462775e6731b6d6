"""The computer opponents: masks of the commedia dell'arte, drawn about x = 0 in a square of 100."""

from art.pen.brushes import inked
from art.pen.sketch import Palette

PALETTE = Palette(
    {
        "ink": "#261c18",
        "white": "#fffaee",
        "skin": "#f8d5b0",
        "blush": "#e8634a66",
        "red": "#cf2f27",
        "wine": "#8f1e22",
        "gold": "#f5c230",
        "green": "#2f8a47",
        "blue": "#28609f",
        "sky": "#cfe8f5",
        "brown": "#7c4523",
        "copper": "#c8642a",
        "grey": "#dedad2",
        "black": "#332c33",
        "rose": "#e9799a",
    },
    weight=1.2,
)

_NECK = "skin M0 60L8 60L9 80L0 86|"
_EARS = "skin O21 51 4.5&"
_OVAL = "skin M0 23C15 23 21 33 21 47C21 63 11 75 0 75|"
_ROUND = "skin M0 24C15 24 21 33 22 45C30 62 19 77 0 77|"
_HEART = "skin M0 24C15 24 21 33 20 48C19 62 8 73 0 73|"
_SHOULDERS = "M0 78L12 76C30 80 41 86 44 101L0 101|"

_TARTAGLIA = f"""
green {_SHOULDERS}
gold:2.5 M22 84L42 86M16 91L44 94&
{_NECK}
white M0 81L12 74L19 84L6 90L0 83|
grey M17 32L30 29L26 36L35 38L27 42L32 48L19 49Z&
{_EARS}
{_OVAL}
black M0 7C9 7 15 8 16 11L18 23C27 22 30 27 24 28Q12 25 0 25|
gold:2.5 M-16 20Q0 17 16 20
sky O12.5 46 11&
ink:2.6 O12.5 46 11M0 45H2&
white* O12 46 6.5&
ink* O9.5 47 2.8O-10.5 44 2.8
line M6 31Q13 27 19 32M-6 32Q-13 29 -19 33
skin M-3 52C-8 63 8 63 3 52
wine M-5 68Q-3 63 2 65Q7 66 4 70Q0 72 -5 68Z
white M27 75Q27 56 41 49Q43 66 27 75Z
fine M24 82Q30 66 38 55
"""

_ARLECCHINO = f"""
gold {_SHOULDERS}
red M12 92L22 79L32 92L22 105ZM-8 92L-18 105L-28 92L-18 79Z
blue M-8 92L2 79L12 92L2 105ZM32 92L37 85L44 101H38Z
green M-28 92L-35 84L-44 101H-35Z
{_NECK}
white M0 72L17 69L24 77L15 78L15 86L7 82L0 89|
{_EARS}
{_OVAL}
black M0 27L20 29Q25 42 20 53Q12 58 5 53L0 57|
white M4 46Q10 38 18 42Q13 50 4 46Z&
ink* O13 44 2.5O-8.5 44.5 2.5
grey:1 M4 39Q10 32 18 35M-4 40Q-11 36 -18 38
white M-11 62Q2 66 14 58Q10 70 1 70Q-7 69 -11 62Z
fine M12 56L16 59
white M17 20Q20 4 33 9Q36 20 17 24Z
red M-31 33Q-24 9 0 8Q24 9 31 31Q0 23 -31 33Z
gold M0 8L9 17L0 27L-9 17Z
green M9 17L15 11Q23 16 26 22L19 28Z
blue M-9 17L-15 12Q-23 17 -26 23L-19 29Z
"""

_SMERALDINA = f"""
copper M0 16C22 16 28 34 26 52L0 60|
copper O26 58 6O28 67 5.5O28 75 4.5&
green {_SHOULDERS}
white M0 78L17 77Q18 94 0 96|
skin M0 60L7 60L8 77L12 79Q10 89 0 90|
{_HEART}
copper M0 27Q8 40 21 44C25 14 -25 14 -21 44Q-8 40 0 27Z
white M0 16Q17 16 25 33Q32 29 27 23Q28 15 20 14Q17 7 10 9Q5 4 0 7|
green=4 M-24 31Q0 5 24 31
green M28 80L21 85L34 86Z&
blush* O13 57 4.6&
white M4 48Q9 41 15 48Q9 51 4 48Z&
ink* O9.5 47 2.6&
line M4 48Q9 41 15 47L17 45&
fine M5 41Q9 38 13 40&
fine M-2 56Q0 58 2 56
wine M-8 61Q0 63 8 61Q5 69 0 69Q-5 69 -8 61Z
white* M-6 62.2Q0 63.6 6 62.2L5 64.5H-5Z
"""

_PANTALONE = f"""
black {_SHOULDERS}
red M0 76L14 76L18 101L0 101|
grey M18 33Q31 44 27 64L22 59L18 64Z&
skin M0 23C15 23 20 33 20 47C18 62 11 73 0 73|
red M-22 36C-25 14 -10 6 6 7C22 7 31 14 29 25L22 22L22 36Q0 27 -22 36Z
wine:2.6 M-20 32Q0 24 20 32
white M-14 62Q0 69 14 62Q12 79 2 87Q-4 94 -13 94Q-5 87 -9 79Q-14 71 -14 62Z
fine M-6 72Q0 82 -5 89M2 73Q4 78 2 83M8 70L7 77
white M4 47Q10 43 16 46Q10 50 4 47Z&
ink* O12 46.5 2.1O-8 46.5 2.1
white M2 43Q9 35 21 37Q16 43 2 43Z&
fine M7 52Q12 54 16 51&
line M-5 67Q0 65 6 67
white M0 60Q10 57 21 65Q8 67 0 62Z&
skin M-1 43C-8 48 -12 56 -8 64Q-5 59 0 60Q6 59 3 54
skin M20 92Q16 79 24 77L33 77Q37 86 31 96Z
gold O27 71 9.5
fine O27 71 6.5M27 67V75M23 71H31
"""

_CAPITANO = f"""
red {_SHOULDERS}
gold=5 M22 82L-8 102
{_NECK}
white M0 80L11 72L26 82L12 92L0 83|
black M18 34Q30 50 26 67L16 64Z&
{_OVAL}
white M2 22C-2 2 22 -1 36 12Q43 20 42 32L37 25L35 30L30 20L26 24L21 15Z
red M-4 22C-6 4 -22 3 -33 15L-26 15L-29 21L-19 17Z
black M-18 30L-14 13Q0 7 14 12L19 28Z
gold:3.5 M-15 24Q0 19 16 22
black M-42 38Q-22 24 0 25Q24 25 40 19Q36 35 18 34Q-10 32 -42 38Z
white M4 46Q10 41 16 45Q10 50 4 46Z&
ink* O9 45.5 2.4&
ink:3 M3 42L11 38L17 39&
blush* O14 54 4&
line M-2 45L-5 56Q0 59 5 56
ink M0 69L4 68L2 78L0 83|
wine M-5 64H5Q0 69 -5 64Z
ink M0 59C10 53 18 64 27 57Q32 52 29 46C40 54 33 68 19 67Q7 67 0 62Z&
"""

_BRIGHELLA = f"""
white {_SHOULDERS}
green:3 M0 87H17M0 94H20M29 83L33 101&
{_NECK}
green M0 80L12 73L20 79L8 85Z&
black M17 30L24 34L22 55L17 55Z&
{_EARS}
{_ROUND}
green M0 31L21 33L22 48Q13 56 5 51L0 52|
white M4 45Q10 41 17 44Q11 49 4 45Z&
ink* O7.5 44.8 2.2O-13 44.8 2.2
ink:2.2 M4 40Q11 33 18 38M-4 41L-17 40
green M-3 45C-11 61 10 61 3 45
blush* O17 59 4&
ink M0 60Q9 58 16 62Q8 64 0 61.5Z&
line M-7 67Q2 71 10 65
ink M-3 73H3L0 80Z
white M-21 30C-42 22 -22 6 2 7C28 7 40 22 21 30Z
green:2.6 M-15 26Q-21 18 -13 11M0 24V9M15 26Q21 18 14 11
green M-22 33L-21 26Q0 20 21 26L22 33Q0 27 -22 33Z
"""

_COLOMBINA = f"""
black O0 15 11
black M0 17C24 17 30 36 26 54Q31 64 20 68L0 60|
rose {_SHOULDERS}
white M0 78L21 78Q24 87 16 89Q14 97 6 95L0 99|
skin M0 60L6 60L7 77L16 79Q12 90 0 92|
ink:2.4 M-6 77Q0 80 6 77
gold O0 82 2.2O21 61 2.8&
{_HEART}
black M7 26Q-4 39 -21 42C-25 14 25 14 21 42Q11 37 7 26Z
blue M0 44Q9 36 27 36Q24 53 12 54Q5 54 0 50|
gold:1 M2 44Q10 38 24 38&
white M4 47Q10 41 18 43Q13 51 4 47Z&
ink* O12 45.5 2.6O-9.5 46 2.6
blush* O13 59 3.6&
fine M-2 58Q0 59.5 2 58
red M-6 64Q-2 61 0 63Q3 60.5 7 62.5Q2 70 -6 64Z
ink* O11 63 0.9
green M21 21Q29 11 35 19Q29 25 21 21Z
red O18 22 7
fine M18 22Q22 20 20 26Q13 27 14 21Q16 17 20 18
"""

_BALANZONE = f"""
black {_SHOULDERS}
white M0 62L27 60Q37 63 33 69Q40 75 31 79Q33 88 22 87Q19 95 11 90Q5 97 0 92|
fine M22 66L33 69M19 71L31 79M14 75L22 87M7 77L11 90M0 78V92&
grey M18 33Q31 40 27 53L18 54Z&
{_ROUND}
blush* O16 58 6&
white M5 46H16Q11 52 5 46Z&
ink* O10 47.5 2.1&
line M4 46H17M6 52Q11 54 15 51&
ink:3.2 M4 41Q11 37 18 42&
grey M0 60Q10 57 16 66Q7 66 0 63Z&
skin M-3 46C-12 63 12 63 3 46
blush* O0 55 4
line M-5 68Q0 66 5 68
fine M-9 72Q0 76 9 72
black M0 7C14 7 19 12 20 24C34 23 43 27 45 35Q32 39 20 34Q10 32 0 32|
grey:1 M-19 24Q0 20 19 24
"""

_MASKS = {
    "tartaglia": ("#b9a4dc", _TARTAGLIA),
    "arlecchino": ("#f29a3c", _ARLECCHINO),
    "smeraldina": ("#a9dc92", _SMERALDINA),
    "pantalone": ("#2f7f86", _PANTALONE),
    "capitano": ("#6fb1e6", _CAPITANO),
    "brighella": ("#f0cf5e", _BRIGHELLA),
    "colombina": ("#f8c6cf", _COLOMBINA),
    "balanzone": ("#b5363a", _BALANZONE),
}


def portraits() -> dict[str, str]:
    """Each as an SVG file, to be cropped to a circle."""
    return {
        name: '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 0 100 100">'
        f'<path d="M-50 0H50V100H-50Z" fill="{ground}"/>{inked(PALETTE.weight, PALETTE(sketch))}</svg>\n'
        for name, (ground, sketch) in _MASKS.items()
    }
