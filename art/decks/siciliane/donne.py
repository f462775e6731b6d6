"""The donne, who stand where other packs have a fante."""

from art.pen.brushes import band, beads, braid, fine, joined, limb, line, shape, star, turned
from art.pen.placing import layers, moved, paired, place

from .palette import AZURE, BROWN, CHARCOAL, GREEN, OCHRE, RED, SKIN, WHITE, WINE, YELLOW
from .people import lady_from_front, lady_in_profile


def _feet(colour: str) -> str:
    legs = limb(SKIN, "86,262,14 86,282,9 85,294,8") + limb(SKIN, "110,262,14 111,282,9 112,294,8")
    slipper = shape(colour, "-4,-1! -7,5 -17,12! -9,13 0,9! 1,12! 5,12! 5,4 4,-1! 0,3")
    return legs + moved(slipper, 85, 293) + moved(slipper, 112, 293, mirror=True)


def _skirt(cloth: str, trim: str) -> str:
    return layers(
        shape(
            cloth,
            "85,140! 72,170 64,220 54,276! 70,280 84,277 98,282 114,278 128,280 142,274! 132,220"
            " 125,170 113,140!",
            12,
        ),
        line(
            "80,176 74,230 70,278|90,170 86,230 84,276|104,180 102,240 99,280|112,170 116,230"
            " 115,276|120,190 128,278"
        ),
        braid(trim, WHITE, "57,265 70,269 84,266 98,271 114,267 128,269 139,263", 7),
    )


def _apron(cloth: str, flowers: str) -> str:
    return layers(
        shape(cloth, "88,144! 79,182 75,232! 98,239 121,232! 118,182 110,144!", 7),
        line("93,150 88,204|99,152 99,196|105,150 110,204", 0.7),
        band(flowers, "76,228 98,234 120,228", 2.6),
        (moved(fine(star(flowers, 5, 2.5, 6, petals=True), 0.5), x, 217) for x in (85, 98, 111)),
    )


def _overskirt(cloth: str) -> str:
    half = shape(cloth, "0,146! 14,140! 30,164 39,196 40,232! 22,214 8,184", 7)
    folds = line("12,154 22,184 34,210|7,160 14,186 26,208", 0.8)
    return moved(paired(half + folds + band(YELLOW, "1,150 8,184 22,214 40,232", 3)), 99, 0)


def _drape(cloth: str) -> str:
    return layers(
        shape(cloth, "84,142! 72,168 65,204! 84,222 108,226 134,208! 127,170 115,140!", 9),
        line("78,166 96,172 116,152|73,184 96,192 120,162|72,200 100,210 124,180"),
        braid(YELLOW, RED, "65,204 84,221 108,225 134,208", 4),
    )


def _bodice(cloth: str) -> str:
    bodice = layers(
        joined(SKIN, "7,81 11,88 24,95! 20,108 0,112 -20,108 -24,95! -11,88 -7,81"),
        turned(WHITE, "0,102 13,99 22,92! 26,102 22,120 0,126"),
        turned(cloth, "0,116 10,111 19,110! 22,96! 25,98! 23,118 17,132 15,143! 0,153!", 7),
        turned(YELLOW, "0,116 7,113! 3,148! 0,151"),
        line("-6,118! 5,123! -5,128! 4,133! -4,138! 3,143!", 0.9, WINE),
        line("-8,105 -8,110|0,105 0,112|8,105 8,110", 0.6),
    )
    return moved(bodice, 99, 0)


NECKLACE = beads(RED, "90,90 99,97 108,90", 3, 3.2)


def _sleeve(cloth: str, spine: str, cuff: str, forearm: str) -> str:
    return limb(SKIN, forearm, 0) + limb(cloth, spine) + band(YELLOW, cuff, 3)


def _arm_raised(cloth: str) -> str:
    forearm = "141,131,11 151,125,10 158,107,7"
    return _sleeve(cloth, "120,95,9 128,104,19 136,119,17 143,132,16", "138,138 150,127", forearm)


def _arm_out(cloth: str) -> str:
    forearm = "132,134,11 142,143,10 155,146,7"
    return _sleeve(cloth, "120,95,9 127,104,19 131,122,17 135,137,16", "128,141 142,134", forearm)


def _arm_on_hip(cloth: str) -> str:
    forearm = "58,126,11 64,137,10 76,145,7"
    sleeve = _sleeve(cloth, "78,95,9 70,103,19 61,116,17 57,129,15", "50,130 65,128", forearm)
    return place("hand", 83, 149, 0.85, 25, mirror=True) + sleeve


def _arm_down(cloth: str) -> str:
    forearm = "65,132,11 62,150,10 60,169,7"
    sleeve = _sleeve(cloth, "78,95,9 71,104,19 67,122,17 65,137,16", "57,136 73,139", forearm)
    return place("hand", 60, 177, 0.85, -90) + sleeve


def _denari() -> str:
    return layers(
        _feet(CHARCOAL),
        _skirt(RED, GREEN),
        _apron(WHITE, AZURE),
        _bodice(GREEN),
        moved(lady_in_profile(BROWN, RED), 100, 60, 1.18, mirror=True),
        NECKLACE,
        _arm_on_hip(WHITE),
        _arm_raised(WHITE),
        place("coin", 159, 63, 1.08),
        place("palm", 164, 96, 0.9, mirror=True),
    )


def _coppe() -> str:
    return layers(
        _feet(RED),
        _skirt(YELLOW, RED),
        _overskirt(AZURE),
        moved(lady_from_front(BROWN, WHITE), 99, 59, 1.15),
        _bodice(RED),
        NECKLACE,
        _arm_down(AZURE),
        _arm_raised(AZURE),
        place("amphora", 163, 55, 1.1),
        place("palm", 164, 97, 0.9, mirror=True),
    )


def _spade() -> str:
    return layers(
        shape(RED, "80,94! 58,112 44,170 34,252! 52,246 66,254! 120,200! 118,94!", 8),
        line("54,150 48,200 45,246|61,170 55,244"),
        _feet(BROWN),
        _skirt(AZURE, WINE),
        _drape(WHITE),
        _bodice(CHARCOAL),
        moved(lady_in_profile(OCHRE, GREEN), 100, 60, 1.18, -4, mirror=True),
        NECKLACE,
        _arm_on_hip(YELLOW),
        _arm_out(YELLOW),
        place("sword", 164, 88, 1.14, 2),
        place("fist", 162, 145, 0.85, mirror=True),
    )


def _bastoni() -> str:
    return layers(
        _feet(RED),
        _skirt(GREEN, RED),
        _apron(YELLOW, RED),
        moved(lady_from_front(CHARCOAL, RED), 99, 59, 1.15, -3),
        _bodice(AZURE),
        NECKLACE,
        _arm_down(WHITE),
        _arm_out(WHITE),
        place("red-club", 165, 88, 1.16, 3),
        place("fist", 162, 145, 0.85, mirror=True),
    )


DONNE = {"JD": _denari(), "JC": _coppe(), "JS": _spade(), "JB": _bastoni()}
