"""The kings, armed like the paladins of the puppet theatre."""

from art.pen.brushes import band, braid, disc, fine, limb, line, shape, star, turned
from art.pen.placing import layers, moved, paired, place
from art.pen.woodcut import INK

from .palette import AZURE, BROWN, CHARCOAL, GREEN, GREY, OCHRE, RED, SKIN, STRAW, WHITE, YELLOW
from .people import foot, king_from_front, man_in_profile


def _mantle(cloth: str, lining: str) -> str:
    return layers(
        shape(
            cloth,
            "86,90! 62,100 46,150 38,220 26,298! 60,294 100,298 140,294 174,298! 162,220 152,150"
            " 138,100 114,90!",
            12,
        ),
        shape(
            lining,
            "76,112! 58,180 64,214 48,244 58,270 46,296! 100,298 154,296! 142,270 152,244 136,214"
            " 142,180 124,112!",
            14,
        ),
        line(
            "48,180 42,240 36,292|152,180 158,240 164,292|68,240 66,292|132,240 134,292|100,226"
            " 100,294"
        ),
    )


def _armoured(steel: str, kilt: str, greaves: str) -> str:
    half = layers(
        limb(SKIN, "13,200,22 15,226,17 16,244,14", 3),
        foot(greaves, 18, 295, mirror=True),
        limb(greaves, "16,242,15 18,260,18 18,282,11 18,296,10"),
        line("16,252 18,290", 0.7),
        shape(YELLOW, "16,233! 24,240 23,248 16,253! 9,248 8,240"),
    )
    lappets = layers(
        moved(
            shape(YELLOW, "-4.5,0! -5,24 0,30 5,24 4.5,0!") + disc(RED, 0, 22, 2, outline=False),
            x,
            158 - abs(x) / 5,
            1,
            -x * 0.7,
        )
        for x in (-18, 18, -9, 9, 0)
    )
    figure = layers(
        paired(half),
        turned(kilt, "0,150 21,150! 31,182 36,216! 18,221 0,223", 11),
        paired(line("7,188 9,220|16,186 21,218|24,184 29,216")),
        braid(YELLOW, GREEN, "-35,214 0,221 35,214"),
        lappets,
        turned(steel, "0,94 11,91! 26,98 26,124 20,144 22,154! 0,162", 10),
        paired(line("0,128 12,133 23,125|4,143 13,141")),
        band(RED, "-21,154 0,160 21,154"),
        moved(fine(star(YELLOW, 8, 4, 9)), 0, 120),
    )
    return moved(figure, 100, 0)


def _robed(cloth: str, surcoat: str) -> str:
    panel = layers(
        shape(surcoat, "5,100! 26,98! 25,126 21,152! 31,196 38,258! 14,264! 9,200 5,152!", 8),
        line("15,160 20,210 23,258|19,164 27,214 31,256"),
        braid(YELLOW, RED, "6,108 6,152! 10,200 15,263! 38,257", 4.5),
    )
    robe = layers(
        paired(foot(BROWN, -14, 295)),
        turned(cloth, "0,92 10,92! 25,98 24,126 20,152! 29,200 36,290! 0,296", 10),
        paired(line("3,170 5,292|16,262 18,290|26,262 27,288")),
        braid(YELLOW, RED, "-35,286 0,292 35,286", 7),
        paired(panel),
        band(BROWN, "-21,151 0,155 21,151", 5),
        disc(YELLOW, 0, 155, 5),
    )
    return moved(robe, 100, 0)


def _cape(cloth: str) -> str:
    cape = turned(cloth, "0,98 12,89! 30,94 41,106 43,118! 24,116 8,108 0,104", 6)
    edge = paired(braid(WHITE, INK, "4,104 24,116 42,118", 5))
    return moved(cape + edge + disc(YELLOW, 0, 103, 5.5), 100, 0)


def _shield(field: str) -> str:
    shield = layers(
        turned(YELLOW, "0,-40! 12,-35 25,-37! 26,-4 18,24 0,42!", 4),
        turned(field, "0,-34! 11,-30 20,-31! 21,-4 14,21 0,35!", 7),
        moved(fine(star(YELLOW, 8, 6, 17) + disc(WHITE, 0, 0, 4), 0.8), 0, -4),
    )
    return moved(shield, 44, 226, 1.05, 4)


def _arm_on_shield(cloth: str, field: str) -> str:
    return layers(
        _shield(field),
        limb(cloth, "69,110,19 57,134,17 52,150,16 48,174,11"),
        place("hand", 47, 185, 1, -85),
        band(YELLOW, "42,173 54,175"),
    )


def _arm_on_breast(cloth: str) -> str:
    arm = limb(cloth, "69,110,19 60,134,18 61,147,17 72,148,14 84,141,11")
    return arm + place("hand", 93, 136, 1, -28, mirror=True) + band(YELLOW, "81,136 87,146")


def _arm_raised(cloth: str) -> str:
    arm = limb(cloth, "131,110,19 141,133,17 151,140,16 159,130,14 161,115,11")
    return arm + band(YELLOW, "155,115 167,115")


def _arm_out(cloth: str) -> str:
    return limb(cloth, "131,110,19 135,136,17 141,150,16 154,156,11") + band(
        YELLOW, "154,150 152,162"
    )


def _profile(hair: str) -> str:
    head = man_in_profile(hair, place("crown", 2, -1, 1.02, 5), bearded=True)
    return moved(head, 101, 66, 1.2, mirror=True)


def _denari() -> str:
    return layers(
        _mantle(GREEN, STRAW),
        _robed(AZURE, RED),
        _arm_on_breast(RED),
        _arm_raised(RED),
        _cape(GREEN),
        _profile(BROWN),
        place("coin", 161, 69, 1.08),
        place("palm", 168, 102, mirror=True),
    )


def _coppe() -> str:
    return layers(
        _mantle(RED, WHITE),
        _robed(YELLOW, GREEN),
        _arm_on_shield(GREEN, AZURE),
        _arm_raised(GREEN),
        _cape(RED),
        moved(king_from_front(WHITE), 100, 66, 1.2),
        place("amphora", 164, 59, 1.1),
        place("palm", 168, 102, mirror=True),
    )


def _spade() -> str:
    return layers(
        _mantle(RED, YELLOW),
        _armoured(GREY, AZURE, GREY),
        _arm_on_shield(AZURE, GREEN),
        _arm_out(AZURE),
        _cape(RED),
        _profile(CHARCOAL),
        place("sword", 166, 96, 1.2, 2),
        place("fist", 164, 156, mirror=True),
    )


def _bastoni() -> str:
    return layers(
        _mantle(AZURE, RED),
        _armoured(OCHRE, GREEN, OCHRE),
        _arm_on_breast(GREEN),
        _arm_out(GREEN),
        _cape(AZURE),
        moved(king_from_front(BROWN), 100, 66, 1.2),
        place("red-club", 166, 95, 1.2, 2),
        place("fist", 164, 156, mirror=True),
    )


KINGS = {"KD": _denari(), "KC": _coppe(), "KS": _spade(), "KB": _bastoni()}
