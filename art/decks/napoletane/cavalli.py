"""The cavalli: riders on walking and rearing horses, drawn facing left."""

from art.decks.napoletane.heads import HEADS
from art.parts.horses import rearing, reins_in_hand, sign_ahead, sign_behind, walking
from art.parts.inks import BLUE, BROWN, CHESTNUT, GOLD, GREEN, GREY, PALE_GOLD, RED, SLATE, WHITE
from art.parts.limbs import puff, shoe
from art.pen.brushes import band, braid, limb, line, shape
from art.pen.placing import flipped, layers, moved, place, stretched
from art.pen.woodcut import folds


def _rider(coat: str, sleeves: str, cape: str, boots: str, face: str) -> str:
    return layers(
        shape(cape, "118,96! 138,104 152,132 170,166! 156,165 148,175! 136,168 120,170!", 8),
        folds("138,122 146,146 155,162|134,136 143,166"),
        limb(sleeves, "116,166,26 100,182,22 90,198,15 92,212,14"),
        shoe(boots, 98, 240),
        limb(boots, "91,205,15 95,218,16 97,232,11 98,242,10"),
        band(GOLD, "83,207 99,203", 4),
        line("92,238 86,255! 97,255! 94,238", 1.6, GOLD),
        shape(
            coat,
            "106,96! 94,103 92,120 98,146! 92,164 88,174! 104,184 124,186 139,180! 134,162"
            " 127,146! 132,120 132,104 121,96!",
            9,
        ),
        folds("118,112 120,128 118,145|104,152 98,176|112,153 112,182|121,152 126,182"),
        braid(GOLD, RED, "89,174 104,183 124,185 138,179|108,104 105,122 108,144", 4),
        band(BROWN, "98,146 112,149 127,146"),
        face,
        band(WHITE, "105,97 113,101 122,96", 3.5),
    )


def _denari() -> str:
    face = moved(HEADS["QD"], 112, 70, 1.15)
    figure = layers(
        walking(CHESTNUT, BROWN, RED, GREEN),
        _rider(RED, GOLD, BLUE, SLATE, face),
        band(RED, "27,167 58,172 94,156", 1.4),
        sign_ahead(RED, GOLD),
    )
    return flipped(figure) + place("coin", 155, 52, 1.08) + place("palm", 146, 85, 0.9, mirror=True)


def _coppe() -> str:
    face = moved(HEADS["QC"], 112, 70, 1.15)
    return layers(
        walking(WHITE, GOLD, RED, RED),
        _rider(BLUE, GOLD, GREEN, BROWN, face),
        band(RED, "27,167 50,168 68,156", 1.4),
        sign_behind(BLUE, GOLD),
        place("cup", 167, 59, 1.02),
        place("palm", 169, 99, 0.9, mirror=True),
    )


def _spade() -> str:
    face = moved(HEADS["QS"], 112, 70, 1.15)
    rider = layers(
        _rider(GREEN, RED, GOLD, GOLD, face),
        band(RED, "16,142 44,157 68,155", 1.4),
        sign_behind(GREEN, RED),
        stretched("sword", 163, 59, 1.1, 0.8, 1),
        place("fist", 162, 99, 0.85, 0, mirror=True),
    )
    return rearing(GREY, SLATE, RED, BLUE) + moved(rider, 9, 6)


def _bastoni() -> str:
    face = moved(HEADS["QB"], 112, 70, 1.15)
    rider = layers(
        _rider(RED, BLUE, GOLD, SLATE, face),
        band(RED, "14,142 54,162 94,156", 1.4),
        reins_in_hand(RED, BLUE),
        limb(BLUE, "98,108,16 87,104,14 78,98,13 72,88,11 69,81,9.5"),
        band(WHITE, "65,83 74,79", 2.6),
        puff(RED, GOLD, 95, 108, 100, 0.8),
        stretched("green-cudgel", 43, 50, 1.1, 0.78, -47),
        place("fist", 66, 72, 0.85, 10),
    )
    return flipped(rearing(CHESTNUT, PALE_GOLD, BLUE, GREEN) + moved(rider, 11, 6))


CAVALLI = {"QD": _denari(), "QC": _coppe(), "QS": _spade(), "QB": _bastoni()}
