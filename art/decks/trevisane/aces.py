"""The four aces with their proverbs, and the back."""

from art.decks.trevisane.palette import MIDDLE, PALETTE
from art.pen.placing import moved, place

SCROLL = """
red M66 -6L89 -8L83 6L89 22L66 24Z&
white M0 -20Q44 -20 80 -16L80 18Q44 14 0 14|
fine X73 -12 73 13 6 0.5 8&
"""
FONT = """
gold M0 250L16 250L9 296Q18 322 58 330L0 340|
ink* M-3 298H3L7 328H-7ZM10 306Q20 322 38 328L22 328Z&
blue M0 332L26 332L60 326L64 342L28 350L0 350|
line M27 332V350&
gold:4 X-18 341 18 341 0 0 4 M39 339h0M52 337h0M-39 339h0M-52 337h0
red M0 270L14 270L27 283L14 296L0 296|
gold M0 274L8 283L0 292|
gold M0 222L66 214Q60 250 16 262L0 262|
red M0 228L12 228L4 258L0 258|
blue M24 228L46 224Q36 248 14 257Z&
red M0 156L64 148L64 214L28 224L0 224|
blue M0 156L28 156L28 224L0 224|
white M37 210V178Q38 168 46 162Q54 166 55 174V205Z&
fine M46 163V207X38 184 38 202 16 -4 4&
gold=5 M-66 214L-28 224H28L66 214
gold M0 72L8 76Q18 124 66 140L0 156|
red M0 76L4 78Q8 120 22 150L0 150|
blue M11 100Q26 130 54 140L34 147Q18 126 11 100Z&
gold M0 148L28 148L71 138L71 149L28 160L0 160|
ink:3 X-21 154 21 154 0 0 6 X35 152 64 145 0 0 4 X-35 152 -64 145 0 0 4
gold M62 138L60 122L66 108L72 122L70 137Z&
red O0 72 8
"""
CUFF = """
red M-91 -16Q-60 -22 -40 -10V32Q-64 46 -91 40Z
gold:4 M-88 -4Q-64 -8 -46 2M-88 12H-46M-88 28Q-64 30 -46 22
skin M-36 -4L-14 -8V22L-36 24Z
white M-44 -14L-30 -16L-33 -7L-26 -2L-31 5L-25 11L-31 17L-27 25L-34 29L-32 38L-44 36Q-38 10 -44 -14Z
"""
MACE = """
red M0 -150L19 -150L10 120L0 120|
blue M0 -92L17 -92L14 -10L0 -10|
gold:4 X-13 -72 -11 -22 25 -12 4
white:2.5 M-10 -138L-9 -104M-7 4L-6 44
gold=6 M-18 -92H18M-15 -10H15M-11 120H11
"""


def _scroll(y: float, upper: str, lower: str) -> str:
    size = 13 if max(len(upper), len(lower)) < 15 else 10.5
    words = (
        f'<g fill="{PALETTE.colours["ink"]}" stroke="none" font-family="serif" font-size="{size}"'
        f' font-weight="bold" text-anchor="middle"><text y="-5">{upper}</text>'
        f'<text y="9">{lower}</text></g>'
    )
    return moved(PALETTE(SCROLL) + words, 100, y)


def _grip(y: float) -> str:
    return moved(PALETTE(CUFF) + place("fist", 0, 2, 1.7), 100, y)


def aces() -> dict[str, str]:
    sun = PALETTE("gold O0 0 23") + place("front", 0, -3, 0.8)
    denari = (
        place("flourish", 100, 146, 1.2)
        + place("flourish", 100, 289, 1.2, 180)
        + place("coin", 100, MIDDLE, 2.3)
        + moved(sun, 100, MIDDLE, 1.25)
        + _scroll(62, "NON VAL SAPER", "A CHI HA")
        + _scroll(380, "FORTUNA", "CONTRA")
    )
    coppe = (
        moved(PALETTE(FONT), 100, 8)
        + place("rosette", 100, 198, 0.95)
        + place("rooster", 98, 48, 0.9)
        + _scroll(392, "PER UN PUNTO MARTIN", "PERSE LA CAPA")
    )
    spade = (
        place("flourish", 48, 214, 1.2, -10)
        + place("flourish", 152, 214, 1.2, 10)
        + place("sword", 100, 190, 1.56)
        + place("crown", 100, 136, 1.5)
        + _grip(318)
        + _scroll(392, "NON TI FIDAR DI ME", "SE IL CUOR TI MANCA")
    )
    bastoni = (
        place("flourish", 88, 190, 1.3, -55)
        + place("flourish", 112, 190, 1.3, 55)
        + moved(PALETTE(MACE), 100, 228)
        + place("knob", 100, 72, 2.4)
        + _grip(304)
        + _scroll(392, "SE TI PERDI", "TUO DANNO")
    )
    return {"AD": denari, "AC": coppe, "AS": spade, "AB": bastoni}


def back() -> str:
    """Draw rows of scales, like a Venetian endpaper, round a pointed oval."""
    scales = "M20 0" + "a10 12 0 0 0 20 0" * 8 + "M30 12" + "a10 12 0 0 0 20 0" * 7
    row = PALETTE(f"sky:1.5 {scales}\ngold:3.5 X30 4 170 4 0 0 8\nwhite:3 X40 16 160 16 0 0 7")
    half = "".join(moved(row, 0, 24 * i) for i in range(8))
    return (
        PALETTE("blue M9 9H191V426H9Z\nwhite:1.5 M15 15H185V420H15Z")
        + moved(half, 0, MIDDLE + 2)
        + moved(half, 200, MIDDLE - 2, turn=180)
        + moved(PALETTE("gold M0 -92Q96 0 0 92|\npaper M0 -82Q83 0 0 82|"), 100, MIDDLE)
        + place("posy", 100, MIDDLE, 1.25)
    )
