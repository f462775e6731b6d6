"""The cards from ace to seven."""

from art.decks.napoletane.palette import HEIGHT
from art.parts.inks import (
    AMBER,
    BLUSH,
    BROWN,
    GOLD,
    GREEN,
    GREY,
    LIME,
    PALE_GOLD,
    RED,
    SKY,
    SLATE,
    WHITE,
    WINE,
)
from art.parts.ornaments import BOW, FLOWER
from art.parts.pips import coins, cups, ranks
from art.pen.brushes import band, beads, braid, disc, fine, line, shape, star, tint, turned
from art.pen.placing import layers, moved, paired, place, stretched, strewn
from art.pen.woodcut import INK

from .signs import SUN_FACE

MIDDLE = HEIGHT / 2
CUDGELS = ("green-cudgel", "red-cudgel", "gold-cudgel")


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
        place("crown", 100, 66, 1.25),
        disc(RED, 100, 168, 53),
        fine(place("coin", 100, 168, 1.6), 0.9),
    )


def _great_cup() -> str:
    handle = layers(
        band(GOLD, "52,118 68,100 82,108 80,134 62,166 44,190 48,204 58,202 56,194", 5),
        shape(GREEN, "62,104! 68,90 84,88! 78,96! 88,102! 76,104"),
    )
    gadroons = layers(
        shape(RED, "0,168! 7,176 5,196 0,210! -5,196 -7,176"),
        paired(
            shape(GREEN, "19,166! 24,176 17,196 8,209! 11,192 12,176")
            + shape(RED, "38,163! 39,175 29,194 16,206! 25,188 29,174")
        ),
    )
    cup = layers(
        paired(handle + place("leaf", 12, 268, 1.5, 62) + place("leaf", 10, 264, 1.15, 34)),
        turned(GOLD, "0,210 14,212! 8,226 7,254 14,274 36,288 44,298! 0,302", 10),
        turned(GREEN, "0,294 42,291! 52,300 52,310! 0,315", 12),
        beads(GOLD, "-45,304 0,308 45,304", 3.4, 7.5),
        paired(line("4,266 8,280 14,290|8,268 18,282 28,288")),
        turned(RED, "0,229 13,232 18,239 13,246 0,249", 7),
        band(GOLD, "-17,239 0,241 17,239|-15,217 0,219 15,217", 3.4),
        turned(GOLD, "0,100 60,100! 52,116 53,150 46,182 26,206 0,215", 12),
        gadroons,
        turned(RED, "0,120 52,116! 52.5,134 53,153! 0,159", 12),
        braid(GOLD, WINE, "-52,116 0,120 52,116|-53,153 0,159 53,153", 4.5),
        paired(place("leaf", 20, 139, 0.95, 86)),
        moved(fine(star(GOLD, 14, 17, 23, petals=True)), 0, 139),
        moved(fine(SUN_FACE, 0.6), 0, 139, 1.3),
        turned(GREEN, "0,50 10,52 20,66 42,80 56,98! 0,102", 14),
        turned(LIME, "0,56! 7,80 9,100! 0,101"),
        paired(shape(LIME, "8,60! 26,80 38,99! 24,100! 17,80")),
        braid(GOLD, RED, "-60,99 0,103 60,99", 7),
        turned(GOLD, "0,20! 8,32 7,41 3,46! 13,52! 0,55", 4),
    )
    return moved(cup, 100, 0)


def _great_sword() -> str:
    leaves = ((34, 212, 80), (50, 192, 62), (60, 166, 44), (64, 138, 26), (63, 112, 4))
    laurel = line("6,226 34,212 50,192 60,166 64,138 63,112", 2, BROWN) + layers(
        place("leaf", x, y, 0.95, turn) + place("leaf", x, y, 0.8, turn - 62) + disc(RED, x, y, 2.6)
        for x, y, turn in leaves
    )
    return layers(
        moved(paired(laurel), 100, 0),
        band(WINE, "100,210 78,196 76,178|124,148 122,132 78,116 76,104|124,76 116,66", 8),
        fine(place("sword", 100, MIDDLE, 2.25), 0.7),
        braid(RED, GOLD, "76,178 100,164 124,148|76,104 100,91 124,76", 8),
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


def _three(signs: tuple[str, str, str], spread: int, girth: float) -> str:
    fan = zip(signs, (-spread, spread, 0), strict=True)
    return fine(
        layers(
            stretched(sign, 100, 182, girth, 1.95 if turn else 2.05, turn) for sign, turn in fan
        ),
        0.9,
    )


def _three_swords() -> str:
    """Two crossed and the third reversed, so that the hilts stand apart."""
    crossed = moved(paired(stretched("sword", 2, 182, 1.3, 2, -29)), 100, 0)
    reversed_sword = stretched("sword", 100, MIDDLE, 1.35, 2.2, 180)
    return fine(crossed + reversed_sword, 0.9) + moved(BOW, 100, 174)


def _countryside() -> str:
    """Vesuvius and a stone pine, for the five of spade."""
    return layers(
        shape(GREY, "-6,-16! -8,-24 -2,-31 6,-30 14,-34 21,-29 16,-24 6,-24 -1,-21"),
        shape(SKY, "-32,12! -18,-2 -10,-16! -3,-16! 3,-6! 9,-9! 20,3 32,12!", 7),
        shape(LIME, "-34,14! -14,9 12,10 34,14! 14,20 -14,20"),
        band(BROWN, "19,15 21,4 20,-8", 1.4),
        shape(GREEN, "8,-6! 11,-13 20,-16 30,-13 33,-6! 20,-5", 4),
    )


def pips() -> dict[str, str]:
    swords = ("sword", "sword", "sword")
    cards = {
        **coins(HEIGHT, moved(FLOWER, 0, 0, 0.9)),
        **cups(HEIGHT, FLOWER),
        **ranks("S", swords, HEIGHT),
        **ranks("B", CUDGELS, HEIGHT),
        "AD": _eagle(),
        "AC": _great_cup(),
        "AS": _great_sword(),
        "AB": _great_cudgel(),
        "2S": fine(strewn("sword", 1.8, (58, 184), (142, 184)), 0.75),
        "3S": _three_swords(),
        "2B": fine(
            place("red-cudgel", 62, 186, 1.85, mirror=True) + place("green-cudgel", 138, 186, 1.85),
            0.75,
        ),
        "3B": _three(("green-cudgel", "green-cudgel", "red-cudgel"), 29, 1.4)
        + moved(_mask(), 100, 188, 1.2),
    }
    cards["5S"] += moved(fine(_countryside(), 0.9), 100, 62, 1)
    cards["5S"] += moved(FLOWER, 100, 270, 0.8)
    cards["2S"] += band(RED, "42,146 70,152 100,146 130,152 158,146") + moved(BOW, 100, 147)
    return cards
