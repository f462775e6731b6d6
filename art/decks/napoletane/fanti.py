"""The fanti: four young pages on foot."""

from art.decks.napoletane.heads import HEADS
from art.parts.inks import BLUE, BROWN, CHESTNUT, GOLD, GREEN, RED, SKY, SLATE, WHITE, WINE
from art.parts.limbs import arm_akimbo, arm_out, arm_raised, booted_legs, legs, puff
from art.pen.brushes import band, beads, braid, limb, line, shape, tint
from art.pen.placing import flipped, layers, moved, place
from art.pen.woodcut import folds


def _doublet(cloth: str) -> str:
    creases = folds("80,108 84,122 87,142|114,106 116,124 112,143", 4)
    body = shape(
        cloth, "92,84! 76,91 74,104 79,126 83,146! 118,146! 124,122 127,100 123,90 109,84!", 9
    )
    return body + creases


def _pleats(cloth: str, stripe: str) -> str:
    return layers(
        shape(cloth, "83,144! 73,166 66,196! 82,202 100,203 120,202 135,195! 128,166 118,144!", 9),
        shape(stripe, "88,146! 76,200! 87,202! 94,146!|101,146! 98,203! 110,203! 107,146!"),
        shape(stripe, "113,146! 121,201! 130,198! 117,146!"),
        folds("85,150 76,174 71,196|97,152 94,176 93,200|110,152 113,176 116,200", 4),
        braid(GOLD, RED, "67,195 82,200 100,202 120,200 134,194"),
    )


COLLAR = shape(WHITE, "92,82! 85,91! 94,97! 99,91! 106,98! 117,90! 111,81! 100,88")
BELT = band(BROWN, "83,144 99,147 118,144", 5) + shape(GOLD, "94,142! 103,142! 103,152! 94,152!")


def _denari() -> str:
    return layers(
        shape(GREEN, "80,90! 60,112 48,160 42,212! 60,208 76,216! 132,206! 130,140 122,90!", 8),
        folds("58,146 53,180 52,208|66,152 62,200"),
        legs(RED, RED, SLATE),
        _doublet(BLUE),
        shape(GOLD, "90,90! 94,145! 104,145! 111,90!"),
        line("92,102 108,108! 93,114! 106,121! 94,127! 105,133! 95,139", 1, RED),
        _pleats(BLUE, GOLD),
        BELT,
        arm_akimbo(WHITE),
        arm_raised(WHITE),
        puff(RED, GOLD, 73, 101, 32),
        puff(RED, GOLD, 127, 101, -25),
        moved(HEADS["JD"], 101, 59, 1.25, mirror=True),
        COLLAR,
        place("coin", 161, 62, 1.08),
        place("palm", 165, 95, mirror=True),
    )


def _coppe() -> str:
    return layers(
        flipped(legs(WHITE, GOLD, RED)),
        _doublet(GREEN),
        shape(
            GREEN,
            "83,144! 72,170 66,206! 84,211 98,208! 101,170! 105,208! 120,210 135,204! 128,168"
            " 118,144!",
            10,
        ),
        folds("86,154 78,182 76,204|93,156 88,204|112,156 118,202"),
        braid(
            GOLD, WINE, "67,205 84,210 97,207! 100,160 99,94|134,203 120,209 105,207! 100,160", 4.5
        ),
        shape(
            RED,
            "82,139! 100,142 119,139! 120,149! 100,152 81,149!|112,149! 122,178! 130,172! 118,148!",
            4,
        ),
        arm_raised(RED),
        puff(GREEN, GOLD, 127, 101, -25),
        limb(RED, "74,100,18 67,124,16 64,140,15 65,156,13 66,169,10"),
        place("hand", 67, 180, 1, -95),
        band(WHITE, "61,169 71,169", 3),
        puff(GREEN, GOLD, 73, 101, 15),
        moved(HEADS["JC"], 100, 60, 1.22, 4, mirror=True),
        COLLAR,
        place("cup", 163, 55, 1.08),
        place("palm", 165, 97, mirror=True),
    )


def _spade() -> str:
    return layers(
        shape(
            RED, "80,88! 56,108 42,160 32,226! 50,222 66,232! 100,222 138,226! 132,150 122,88!", 9
        ),
        tint(WINE, "76,120! 66,170 66,230! 100,221 124,224! 120,130!"),
        folds("54,146 46,186 43,222|61,152 56,190 56,224"),
        booted_legs(GREEN, CHESTNUT, GOLD),
        _pleats(RED, WHITE),
        _doublet(SKY),
        folds("98,96 96,120 99,144|79,116 88,121 96,118|97,118 110,121 123,115"),
        band(GOLD, "120,92 104,120 84,141", 5),
        BELT,
        arm_akimbo(GOLD),
        arm_out(GOLD),
        puff(BLUE, SKY, 73, 101, 32),
        puff(BLUE, SKY, 127, 101, -14),
        moved(HEADS["JS"], 101, 62, 1.2, mirror=True),
        band(GOLD, "88,87 100,93 113,86"),
        place("sword", 164, 91, 1.13, 2),
        place("fist", 162, 144, mirror=True),
    )


def _bastoni() -> str:
    return layers(
        booted_legs(BLUE, SLATE, RED),
        shape(
            RED,
            "83,144! 71,170 66,198! 78,194! 84,205! 93,197! 101,207! 109,197! 119,205! 124,194!"
            " 135,197! 129,168 118,144!",
            9,
        ),
        folds("84,152 76,176 73,195|100,160 101,180 101,204|120,152 126,174 129,195"),
        _doublet(RED),
        shape(GOLD, "90,86! 78,92! 82,124 83,146 74,184! 94,188! 97,146 96,110", 4),
        shape(GOLD, "111,86! 124,92! 121,124 118,146 127,184! 106,188! 103,146 104,110", 7),
        folds("88,98 89,122 89,143|89,152 86,170 83,184|113,152 115,170 117,184", 4),
        beads(WHITE, "100,102 100,140", 3, 7),
        BELT,
        limb(GREEN, "74,100,18 64,122,16 63,136,15 74,138,13 88,131,10"),
        place("hand", 97, 126, 1, -28, mirror=True),
        band(WHITE, "85,127 90,135", 3),
        arm_out(GREEN),
        puff(GREEN, GOLD, 73, 101, 22),
        puff(GREEN, GOLD, 127, 101, -14),
        moved(HEADS["JB"], 100, 57, 1.25, -4),
        COLLAR,
        place("green-cudgel", 165, 96, 1.16, 3),
        place("fist", 162, 144, mirror=True),
    )


FANTI = {"JD": _denari(), "JC": _coppe(), "JS": _spade(), "JB": _bastoni()}
