"""The fanti: four young pages on foot."""

from art.pen.brushes import band, beads, braid, limb, line, shape, tint
from art.pen.placing import flipped, layers, moved, place

from .palette import BLUE, BROWN, CHESTNUT, GOLD, GREEN, RED, SKY, SLATE, WHITE, WINE
from .people import beret, bonnet, head, helmet, puff, shoe


def _legs(near: str, far: str, shoes: str) -> str:
    """Weight on the right-hand leg, the other set forward."""
    return layers(
        limb(far, "88,180,25 84,210,21 80,235,14 80,254,16 79,276,10 78,293,8.5"),
        limb(near, "112,180,26 113,210,22 113,236,14 117,255,17 117,277,10 117,294,8.5"),
        line("76,234 79,238 82,237|109,235 112,239 115,238", 0.7),
        band(GOLD, "73,243 86,244|107,245 121,243", 2.4),
        shoe(shoes, 78, 292),
        shoe(shoes, 117, 293, mirror=True),
    )


def _booted_legs(hose: str, boots: str, tops: str) -> str:
    """Feet planted apart."""
    return layers(
        limb(hose, "88,180,26 81,210,22 75,236,14 73,254,15"),
        limb(hose, "112,180,26 119,210,22 124,236,14 128,254,15"),
        shoe(boots, 70, 293),
        shoe(boots, 131, 293, mirror=True),
        limb(boots, "74,246,15 73,260,17 71,280,11 70,295,10"),
        limb(boots, "126,246,15 129,260,17 130,280,11 131,295,10"),
        shape(tops, "64,241! 85,244! 83,256! 74,253! 63,255!", 4),
        shape(tops, "115,244! 136,241! 139,255! 128,253! 118,256!", 4),
    )


def _doublet(cloth: str) -> str:
    return shape(
        cloth, "92,84! 76,91 74,104 79,126 83,146! 118,146! 124,122 127,100 123,90 109,84!", 9
    )


def _pleats(cloth: str, stripe: str) -> str:
    return layers(
        shape(cloth, "83,144! 73,166 66,196! 82,202 100,203 120,202 135,195! 128,166 118,144!", 9),
        shape(stripe, "88,146! 76,200! 87,202! 94,146!|101,146! 98,203! 110,203! 107,146!"),
        shape(stripe, "113,146! 121,201! 130,198! 117,146!"),
        braid(GOLD, RED, "67,195 82,200 100,202 120,200 134,194"),
    )


COLLAR = shape(WHITE, "92,82! 85,91! 94,97! 99,91! 106,98! 117,90! 111,81! 100,88")
BELT = band(BROWN, "83,144 99,147 118,144", 5) + shape(GOLD, "94,142! 103,142! 103,152! 94,152!")


def _arm_akimbo(cloth: str) -> str:
    return layers(
        limb(cloth, "74,100,18 60,117,16 55,128,15 63,137,13 74,143,10"),
        line("62,124 67,126|61,128 65,131", 0.7),
        place("hand", 83, 147, 1, 20, mirror=True),
        band(WHITE, "75,138 71,147", 3),
    )


def _arm_raised(cloth: str) -> str:
    return layers(
        limb(cloth, "126,100,18 137,120,16 147,130,15 155,121,13 158,108,10"),
        line("143,120 145,125|147,119 148,124", 0.7),
        band(WHITE, "153,107 163,109", 3),
    )


def _arm_out(cloth: str) -> str:
    return layers(
        limb(cloth, "126,100,18 131,122,16 135,135,15 143,142,13 152,144,10"),
        band(WHITE, "151,139 150,149", 3),
    )


def _denari() -> str:
    return layers(
        shape(GREEN, "80,90! 60,112 48,160 42,212! 60,208 76,216! 132,206! 130,140 122,90!", 8),
        line("58,146 53,180 52,208|66,152 62,200"),
        _legs(RED, RED, SLATE),
        _doublet(BLUE),
        shape(GOLD, "90,90! 94,145! 104,145! 111,90!"),
        line("92,102 108,108! 93,114! 106,121! 94,127! 105,133! 95,139", 1, RED),
        _pleats(BLUE, GOLD),
        BELT,
        _arm_akimbo(WHITE),
        _arm_raised(WHITE),
        puff(RED, GOLD, 73, 101, 32),
        puff(RED, GOLD, 127, 101, -25),
        moved(head(CHESTNUT, beret(RED, WHITE)), 101, 58, 1.12, mirror=True),
        COLLAR,
        place("coin", 161, 62, 1.08),
        place("palm", 165, 95, mirror=True),
    )


def _coppe() -> str:
    return layers(
        flipped(_legs(WHITE, GOLD, RED)),
        _doublet(GREEN),
        shape(
            GREEN,
            "83,144! 72,170 66,206! 84,211 98,208! 101,170! 105,208! 120,210 135,204! 128,168"
            " 118,144!",
            10,
        ),
        line("86,154 78,182 76,204|93,156 88,204|112,156 118,202"),
        braid(
            GOLD, WINE, "67,205 84,210 97,207! 100,160 99,94|134,203 120,209 105,207! 100,160", 4.5
        ),
        shape(
            RED,
            "82,139! 100,142 119,139! 120,149! 100,152 81,149!|112,149! 122,178! 130,172! 118,148!",
            4,
        ),
        _arm_raised(RED),
        puff(GREEN, GOLD, 127, 101, -25),
        limb(RED, "74,100,18 67,124,16 64,140,15 65,156,13 66,169,10"),
        place("hand", 67, 180, 1, -95),
        band(WHITE, "61,169 71,169", 3),
        puff(GREEN, GOLD, 73, 101, 15),
        moved(head(GOLD, bonnet(GREEN, GOLD, RED)), 100, 58, 1.12, 4, mirror=True),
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
        line("54,146 46,186 43,222|61,152 56,190 56,224"),
        _booted_legs(GREEN, CHESTNUT, GOLD),
        _pleats(RED, WHITE),
        _doublet(SKY),
        line("98,96 96,120 99,144|79,116 88,121 96,118|97,118 110,121 123,115"),
        band(GOLD, "120,92 104,120 84,141", 5),
        BELT,
        _arm_akimbo(GOLD),
        _arm_out(GOLD),
        puff(BLUE, SKY, 73, 101, 32),
        puff(BLUE, SKY, 127, 101, -14),
        moved(head(BROWN, helmet(RED)), 101, 60, 1.12, mirror=True),
        band(GOLD, "88,87 100,93 113,86"),
        place("sword", 164, 91, 1.13, 2),
        place("fist", 162, 144, mirror=True),
    )


def _bastoni() -> str:
    return layers(
        _booted_legs(BLUE, SLATE, RED),
        shape(
            RED,
            "83,144! 71,170 66,198! 78,194! 84,205! 93,197! 101,207! 109,197! 119,205! 124,194!"
            " 135,197! 129,168 118,144!",
            9,
        ),
        _doublet(RED),
        shape(GOLD, "90,86! 78,92! 82,124 83,146 74,184! 94,188! 97,146 96,110", 4),
        shape(GOLD, "111,86! 124,92! 121,124 118,146 127,184! 106,188! 103,146 104,110", 7),
        beads(WHITE, "100,102 100,140", 3, 7),
        BELT,
        limb(GREEN, "74,100,18 64,122,16 63,136,15 74,138,13 88,131,10"),
        place("hand", 97, 126, 1, -28, mirror=True),
        band(WHITE, "85,127 90,135", 3),
        _arm_out(GREEN),
        puff(GREEN, GOLD, 73, 101, 22),
        puff(GREEN, GOLD, 127, 101, -14),
        moved(head(BROWN, beret(BLUE, GOLD)), 100, 58, 1.12, -4),
        COLLAR,
        place("green-cudgel", 165, 96, 1.16, 3),
        place("fist", 162, 144, mirror=True),
    )


FANTI = {"JD": _denari(), "JC": _coppe(), "JS": _spade(), "JB": _bastoni()}
