"""The cards from ace to seven."""

from art.sprite import place

from .palette import (
    AMBER,
    BLUSH,
    BROWN,
    GOLD,
    GREEN,
    PALE_GOLD,
    RED,
    SLATE,
    WHITE,
)
from .pen import (
    INK,
    band,
    braid,
    disc,
    fine,
    layers,
    line,
    moved,
    paired,
    shape,
    star,
    stretched,
    tint,
    turned,
)
from .signs import SUN_FACE

MIDDLE = 166.5
CUDGELS = ("green-cudgel", "red-cudgel", "gold-cudgel")


def _rows(sign: str, scale: float, rows: dict[float, tuple[int, ...]]) -> str:
    return layers(place(sign, x, y, scale) for y, columns in rows.items() for x in columns)


def _round_pips(suit: str, sign: str, scale: float) -> dict[str, str]:
    pair, one = (55, 145), (100,)
    layouts: dict[int, tuple[float, dict[float, tuple[int, ...]]]] = {
        2: (1.8, {92: one, 241: one}),
        3: (1.4, {64: one, MIDDLE: one, 269: one} if suit == "D" else {98: one, 235: pair}),
        4: (1.33, {84: pair, 249: pair}),
        5: (1.25, {70: pair, MIDDLE: one, 263: pair}),
        6: (1.25, {68: pair, MIDDLE: pair, 265: pair}),
        7: (1.14, {56: pair, 123: one, 192: pair, 277: pair}),
    }
    if suit == "C":
        layouts[7] = (1.16, {66: (44, 156), 116: one, 170: (44, 156), 272: (44, 156)})
        layouts[5] = (1.28, {70: (48, 152), MIDDLE: one, 263: (48, 152)})
    return {
        f"{count}{suit}": fine(_rows(sign, size * scale, rows), 1.1)
        for count, (size, rows) in layouts.items()
    }


def _long_pips(suit: str, signs: tuple[str, str, str]) -> dict[str, str]:
    """Two ranks that point away from the middle, with any odd one lying between them."""

    def ranks(columns: tuple[int, ...], scale: float, reach: int) -> str:
        girth = 1.45 if len(columns) == 2 else 1.2
        return layers(
            stretched(signs[i % 2], x, MIDDLE - reach, girth, scale)
            + stretched(signs[(i + 1) % 2], x, MIDDLE + reach, girth, scale, 180)
            for i, x in enumerate(columns)
        )

    across = stretched(signs[2], 100, MIDDLE, 1.2, 1.15, 90)
    return {
        f"4{suit}": ranks((58, 142), 1.1, 78),
        f"5{suit}": ranks((52, 148), 0.97, 89) + across,
        f"6{suit}": ranks((42, 100, 158), 1.08, 77),
        f"7{suit}": ranks((42, 100, 158), 0.96, 89) + across,
    }


def _feather(colour: str, x: float, y: float, size: float, turn: float) -> str:
    vane = shape(colour, "0,0! 6,16 7.5,42 0,58! -7,42 -6,16", 4) + line("0,12 0,49", 0.6)
    return moved(vane, x, y, size, turn)


def _eagle() -> str:
    """The two-headed eagle, with the coin on its breast."""
    pinions = layers(
        _feather(GREEN, 70, 100, 1.2, -13),
        _feather(RED, 66, 120, 1.25, -13),
        _feather(GREEN, 60, 134, 1.3, -11),
        _feather(RED, 52, 142, 1.3, -8),
        _feather(GREEN, 43, 146, 1.25, -4),
    )
    wing = layers(
        shape(
            AMBER,
            "30,140! 56,104 80,92! 85,118 82,138! 77,134! 76,154! 69,148! 66,168! 59,160! 54,176!"
            " 44,166!",
            6,
        ),
        shape(
            GOLD,
            "18,130! 38,120 50,100 62,84 82,74! 81,92 76,106! 73,104! 72,122! 66,119! 63,137!"
            " 57,133! 52,150! 30,160!",
            5,
        ),
        line("50,112 54,115 58,109|57,99 62,102 66,96|66,89 71,92 74,86|44,124 49,128 54,123"),
    )
    leg = layers(
        band(AMBER, "40,242 56,260 70,259 75,265|56,260 66,270 66,277|56,260 53,272 47,275", 3.4),
        shape(GOLD, "10,200! 34,198 46,218 50,246! 43,242! 40,252! 34,243! 27,247! 18,230", 6),
    )
    head = layers(
        shape(
            GOLD,
            "0,130! 0,104 5,82 11,64 22,54 35,55 41,60! 40,71! 31,76 28,88 33,104! 28,102!"
            " 35,120! 28,117! 30,134!",
            6,
        ),
        shape(AMBER, "39,58! 49,60 54,66 52,75! 48,69! 42,68! 48,76! 37,72!"),
        shape(GOLD, "22,55! 10,50! 15,58! 5,59! 11,65!"),
        fine(disc(WHITE, 32, 63, 3.2)),
        disc(INK, 32.5, 63, 1),
        line("27,58 37,61", 1.5),
        line("12,84 16,89 20,85|16,73 19,77 22,73|8,97 12,102 16,98|16,105 20,110 24,106", 0.7),
    )
    tail = _feather(GREEN, 6, 244, 1.15, -32) + _feather(RED, 3, 246, 1.2, -16)
    breast = layers(
        _feather(GREEN, 0, 248, 1.24, 0),
        turned(GOLD, "0,190 28,196! 24,226 14,246 17,262! 7,257! 0,268!", 7),
        paired(line("0,228 6,234 12,227 18,230 22,224|0,244 6,248 11,241", 0.8)),
    )
    return layers(
        moved(paired(pinions + wing + tail + leg + head) + breast, 100, 0),
        place("crown", 100, 59, 1.1),
        disc(RED, 100, 168, 53),
        fine(place("coin", 100, 168, 1.6), 0.9),
    )


def _great_cup() -> str:
    handle = band(GOLD, "44,-46 66,-58 80,-42 72,-14 52,6 48,24 58,28 62,20", 6)
    leaves = place("leaf", 16, 84, 1.5, 62) + place("leaf", 14, 74, 1.2, 34)
    return layers(
        moved(paired(handle + leaves), 100, 160),
        fine(stretched("cup", 100, 164, 2.7, 3.5), 0.55),
        moved(fine(star(GOLD, 14, 17, 22, petals=True) + disc(PALE_GOLD, 0, 0, 16)), 100, 134),
        moved(fine(SUN_FACE, 0.6), 100, 134, 1.25),
    )


def _great_sword() -> str:
    return layers(
        band(
            RED,
            "100,226 62,206 58,178 100,158|100,152 142,130 140,102 100,84|100,80 68,66 60,80",
            9,
        ),
        (place("leaf", 100 + side * 24, 262, 1.4, side * 125) for side in (-1, 1)),
        fine(place("sword", 100, MIDDLE, 2.25), 0.7),
        braid(RED, GOLD, "58,178 76,166 120,144 142,130|140,102 122,91 84,73 68,66", 9),
    )


def _great_cudgel() -> str:
    leaves = ((128, 110, 60), (132, 196, 40), (76, 150, -55), (72, 250, -50), (104, 244, 75))
    return layers(
        line("96,220 132,196|90,270 72,250|104,170 76,150", 2.5, BROWN),
        (place("leaf", x, y, 1.7, turn) for x, y, turn in leaves),
        fine(stretched("green-cudgel", 100, MIDDLE, 2.7, 2.2, 7), 0.7),
        braid(RED, GOLD, "76,248 90,254 103,252|75,262 88,268 101,266", 7),
    )


def _mask() -> str:
    side = layers(
        shape(RED, "18,-20! 30,-30 40,-26! 33,-18! 42,-10! 33,-5! 38,6! 24,8!"),
    )
    features = layers(
        tint(BLUSH, "11,2 18,-1 22,5 16,9"),
        shape(WHITE, "5,-8! 11,-13 18,-8! 11,-5"),
        disc(INK, 11, -9, 2),
        shape(SLATE, "3,-14! 11,-21 23,-17! 12,-17"),
        shape(SLATE, "0,7! 12,7 24,11 35,5! 32,17 20,20 9,15 0,12!"),
    )
    return layers(
        paired(side),
        turned(GOLD, "0,-33 17,-29 25,-12 25,8 17,26 0,37", 6),
        turned(RED, "0,14 11,15! 7,24 0,27"),
        turned(WHITE, "0,15 8,15! 6,19! 0,20"),
        fine(paired(features), 0.9),
        turned(PALE_GOLD, "0,-13 2.5,-10 4,0 7.5,5 0,9"),
        line("-10,-25 0,-27 10,-25|-6,-22 0,-23 6,-22", 0.7),
    )


def _bow() -> str:
    half = band(RED, "0,0 16,-12 27,-8 24,3 0,0|0,0 12,16 10,30 20,42", 4)
    return paired(half) + disc(GOLD, 0, 0, 5)


def _flower() -> str:
    leaves = paired(place("leaf", 8, 0, 1.1, 90))
    return leaves + fine(star(RED, 8, 11, 18, petals=True) + disc(GOLD, 0, 0, 6), 1)


def _three(signs: tuple[str, str, str], spread: int, girth: float) -> str:
    fan = zip(signs, (-spread, spread, 0), strict=True)
    return fine(layers(stretched(sign, 100, MIDDLE, girth, 2.15, turn) for sign, turn in fan), 0.9)


def pips() -> dict[str, str]:
    swords = ("sword", "sword", "sword")
    cards = {
        **_round_pips("D", "coin", 1),
        **_round_pips("C", "cup", 0.95),
        **_long_pips("S", swords),
        **_long_pips("B", CUDGELS),
        "AD": _eagle(),
        "AC": _great_cup(),
        "AS": _great_sword(),
        "AB": _great_cudgel(),
        "2S": fine(_rows("sword", 1.95, {MIDDLE: (56, 144)}), 0.75),
        "3S": _three(swords, 27, 1.15) + moved(_bow(), 100, MIDDLE, 1.1),
        "2B": fine(
            place("red-cudgel", 60, 172, 1.95, mirror=True) + place("green-cudgel", 140, 172, 1.95),
            0.75,
        ),
        "3B": _three(("green-cudgel", "green-cudgel", "red-cudgel"), 28, 1.5)
        + moved(_mask(), 100, 176, 1.2),
    }
    cards["4D"] += moved(_flower(), 100, MIDDLE, 1.2)
    cards["2D"] += moved(_flower(), 100, MIDDLE, 0.75)
    cards["4C"] += moved(_flower(), 100, MIDDLE, 1.1)
    cards["2S"] += band(RED, "42,146 70,152 100,146 130,152 158,146") + moved(_bow(), 100, 147)
    return cards
