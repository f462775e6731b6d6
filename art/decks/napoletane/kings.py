"""The kings: crowned, in mantles that reach the ground."""

from art.decks.napoletane.heads import HEADS
from art.parts.inks import BLUE, BROWN, GOLD, GREEN, PALE_GOLD, RED, SKY, SLATE, WHITE
from art.parts.limbs import puff, shoe
from art.pen.brushes import band, braid, disc, fine, limb, line, shape, tint, turned
from art.pen.placing import layers, moved, place
from art.pen.woodcut import INK, folds


def _mantle(cloth: str, lining: str) -> str:
    return layers(
        shape(
            cloth,
            "84,90! 60,102 44,150 34,220 20,292! 44,298 68,290 100,293 134,290 158,298 180,290!"
            " 166,220 154,150 140,102 116,90!",
            12,
        ),
        shape(
            lining,
            "76,110! 62,170 58,230 52,296! 70,289 100,292 132,289 148,296! 144,230 138,170"
            " 124,110!",
            16,
        ),
        folds(
            "50,150 41,220 29,291|54,190 48,240 42,294|148,170 156,230 165,292|72,230 69,286|102,236 100,290",
            6,
        ),
        braid(WHITE, INK, "66,150 59,200 56,250 52,293|135,150 142,200 145,250 148,293", 7),
    )


def _legs(hose: str, shoes: str) -> str:
    return layers(
        limb(hose, "87,206,22 85,238,15 83,257,17 84,279,10 84,295,9"),
        limb(hose, "113,206,22 115,238,15 118,257,17 117,279,10 117,295,9"),
        band(GOLD, "77,246 92,247|109,247 124,246", 2.6),
        shoe(shoes, 84, 294),
        shoe(shoes, 117, 294, mirror=True),
    )


def _tunic(cloth: str, trim: str, hem: int) -> str:
    return layers(
        shape(
            cloth,
            f"90,90! 74,98 75,126 80,152! 71,186 66,{hem}! 100,{hem + 6} 135,{hem}! 129,186"
            f" 121,152! 126,126 126,98 110,90!",
            11,
        ),
        folds(
            f"86,160 80,190 77,{hem}|93,162 89,{hem}|108,162 112,{hem}|115,160 121,190 124,{hem}"
        ),
        braid(GOLD, trim, f"68,{hem - 2} 100,{hem + 3} 133,{hem - 2}", 8),
        braid(GOLD, trim, f"100,116 100,{hem - 3}|81,152 100,156 120,152", 6),
        disc(GOLD, 100, 156, 6),
        fine(disc(trim, 100, 156, 3)),
    )


ERMINE = layers(
    shape(
        WHITE,
        "90,86! 70,93 58,106 55,120! 68,125! 78,121! 88,127! 100,122! 112,127! 123,121! 133,125!"
        " 145,119! 142,105 130,93 112,86!",
        6,
    ),
    (
        moved(tint(INK, "0,-3! 2,3 0,5! -2,3"), x, y)
        for x, y in ((64, 114), (73, 102), (77, 114), (124, 114), (127, 102), (136, 113))
    ),
    braid(GOLD, RED, "82,92 87,108 100,117 113,108 119,92", 3.5),
    disc(GOLD, 100, 121, 5),
)

CUIRASS = layers(
    shape(SKY, "90,90! 74,98 76,126 81,154! 100,162! 120,154! 125,126 126,98 110,90!", 11),
    folds("100,104 100,160|78,124 89,130 100,125|100,125 111,130 123,124|86,142 100,138 114,142"),
    shape(GOLD, "80,154! 73,186! 84,190! 89,158!|89,158! 85,192! 99,194! 100,162!", 3),
    shape(GOLD, "100,162! 101,194! 115,192! 111,158!|111,158! 116,190! 127,186! 120,154!", 3),
    band(RED, "81,154 100,160 120,154", 4.5),
)


def _arm_on_belt(cloth: str) -> str:
    return layers(
        limb(cloth, "68,112,20 56,134,19 54,146,18 63,153,15 75,155,12"),
        line("62,140 67,142|61,144 66,147", 0.7),
        place("hand", 85, 156, 1.05, 5, mirror=True),
        band(GOLD, "75,149 74,161"),
    )


def _arm_with_sceptre(cloth: str) -> str:
    return layers(
        band(GOLD, "38,92 52,214", 3.4),
        moved(turned(GOLD, "0,-20! 4,-12 2,-6! 9,-11 10,-4 3,1! 5,4 0,6"), 38, 88, 1, -7),
        limb(cloth, "68,112,20 68,138,19 65,152,17 54,156,12"),
        place("fist", 45, 154),
        band(GOLD, "56,150 56,162"),
    )


def _arm_raised(cloth: str) -> str:
    return layers(
        limb(cloth, "132,112,20 141,134,19 152,141,18 160,130,15 161,115,12"),
        line("147,128 149,135|152,128 152,134", 0.7),
        band(GOLD, "155,114 167,115"),
    )


def _arm_out(cloth: str) -> str:
    return limb(cloth, "132,112,20 135,136,19 141,150,17 154,155,12") + band(
        GOLD, "154,149 152,161"
    )


def _head(suit: str) -> str:
    return moved(HEADS["K" + suit], 100, 63, 1.3, mirror=suit != "S")


def _shoulder_cape(cloth: str) -> str:
    return layers(
        shape(
            cloth, "90,86! 70,93 58,108 54,126! 76,132 102,126 128,114 143,104! 130,93 112,86!", 8
        ),
        folds("126,100 98,116 62,118|120,96 96,107 68,104|128,106 104,121 78,127", 4),
        braid(GOLD, RED, "55,126 76,131 102,126 128,114 142,105", 4),
        disc(GOLD, 128, 100, 6),
        fine(disc(RED, 128, 100, 3)),
    )


def _denari() -> str:
    return layers(
        _mantle(RED, GOLD),
        _legs(WHITE, RED),
        _tunic(BLUE, RED, 222),
        _arm_with_sceptre(BLUE),
        _arm_raised(BLUE),
        ERMINE,
        _head("D"),
        place("coin", 161, 68, 1.08),
        place("palm", 168, 101, mirror=True),
    )


def _coppe() -> str:
    return layers(
        _mantle(GREEN, PALE_GOLD),
        _legs(WHITE, BLUE),
        _tunic(RED, GREEN, 276),
        _arm_on_belt(RED),
        _arm_raised(RED),
        ERMINE,
        _head("C"),
        place("cup", 165, 60, 1.08),
        place("palm", 168, 102, mirror=True),
    )


def _spade() -> str:
    return layers(
        _mantle(BLUE, RED),
        _legs(SKY, SLATE),
        _tunic(GREEN, RED, 216),
        CUIRASS,
        _arm_on_belt(RED),
        _arm_out(RED),
        puff(GOLD, RED, 69, 108, 28, 1.1),
        puff(GOLD, RED, 131, 108, -16, 1.1),
        braid(WHITE, INK, "76,94 100,105 124,94", 9),
        _head("S"),
        place("sword", 166, 98, 1.2, 2),
        place("fist", 164, 155, mirror=True),
    )


def _bastoni() -> str:
    return layers(
        _mantle(GOLD, GREEN),
        _legs(BLUE, BROWN),
        _tunic(RED, BLUE, 228),
        limb(GREEN, "68,112,20 60,138,19 57,154,17 58,178,12"),
        place("hand", 59, 189, 1.05, -95),
        band(GOLD, "52,178 64,178"),
        _arm_out(GREEN),
        _shoulder_cape(BLUE),
        _head("B"),
        place("green-cudgel", 166, 102, 1.22, 2),
        place("fist", 164, 155, mirror=True),
    )


KINGS = {"KD": _denari(), "KC": _coppe(), "KS": _spade(), "KB": _bastoni()}
