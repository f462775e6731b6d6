"""The cavalli: dappled horses with arched necks, decked like those of the painted carts."""

from art.pen.brushes import band, braid, disc, fine, joined, limb, line, shape, tint
from art.pen.placing import flipped, layers, moved, place, stretched
from art.pen.woodcut import INK

from .palette import AZURE, BROWN, CHARCOAL, GREEN, GREY, RED, WHITE, YELLOW
from .people import crested_helmet, foot, man_in_profile, plumed_hat


def _hoof(x: float, y: float, turn: float = 0) -> str:
    return moved(shape(CHARCOAL, "-5,-1! -8,8! 6,8! 5,-1!"), x, y, 1, turn)


def _far_legs(coat: str, *, pawing: bool) -> str:
    hind = _hoof(171, 299) + limb(
        coat, "152,220,30 160,246,16 172,263,11 172,278,7 173,293,9 171,300,9", 6
    )
    if pawing:
        fore = limb(coat, "66,216,22 48,230,14 35,241,10 35,249,8 43,260,6.5 50,267,9 55,271,8", 5)
        return hind + _hoof(54, 270, -55) + fore
    fore = limb(coat, "64,216,22 54,244,13 48,266,10 45,278,7 41,293,9 38,300,9", 5)
    return hind + _hoof(38, 299) + fore


def _horse(coat: str, mane: str, trim: str, cloth: str, *, pawing: bool) -> str:
    return layers(
        shape(
            mane,
            "166,186! 176,176 188,182 192,204 188,228 191,250! 184,244! 180,252! 178,228 180,204"
            " 176,192",
        ),
        line("182,184 186,204 183,236", 0.7),
        _far_legs(coat, pawing=pawing),
        shape(coat, "36,128! 27,120 25,111! 35,116 42,124!"),
        shape(
            coat,
            "40,122 28,132 22,148 18,168 15,180 19,188 27,189 32,183 35,173 45,164 49,152! 56,160"
            " 55,180 49,202 52,222 72,236 100,240 124,235 150,230 170,222 175,202 166,186 146,182"
            " 122,187 102,181 97,158 86,133 72,120 55,117",
            9,
        ),
        line("49,152 47,145 42,141|22,188 25,182 26,178|62,156 64,174 59,192|72,190 78,204 75,216"),
        tint(INK, "18,178 20,175 21.5,179 20,182|26,149! 29,144 34,144! 32,148.5"),
        _hoof(70, 302),
        joined(
            coat,
            "58,216 61,234 65,252 65,265 67.5,273 68,288 67,296 65,302! 75,302! 77,295 75,287"
            " 75,273 77,263 79,248 83,232 82,222",
            4,
        ),
        _hoof(139, 302),
        joined(
            coat,
            "128,216 128,234 135,248 144,259 146,269 141,286 137,295 134,302! 144,302! 147,296"
            " 148,287 154,273 160,264 155,254 158,240 168,224",
            6,
        ),
        line(
            "150,206 153,209 157,207|158,214 161,217 165,215|146,218 149,221 153,219|140,229"
            " 143,232 147,230|63,214 66,217 70,215",
            0.7,
        ),
        shape(
            mane,
            "40,121! 56,112 78,117 94,135 103,160 108,182! 98,180 92,171! 88,167 87,156! 81,152"
            " 80,142! 73,140 70,131! 62,131 57,125! 48,127",
        ),
        line("60,118 72,124 78,136|78,124 89,138 91,154|94,146 99,172", 0.7),
        shape(coat, "40,128! 36,118 37,108! 45,116 47,126!"),
        shape(mane, "39,123! 28,126 21,140! 28,137 36,130"),
        band(trim, "44,130 40,152 30,179|19,167 27,169 34,173|28,137 43,133", 2.2),
        band(trim, "50,200 70,198 96,186", 4),
        (
            fine(disc(YELLOW, x, y, 3.2))
            for x, y in ((53, 206), (63, 205), (73, 203), (83, 198), (43, 134), (30, 178))
        ),
        shape(
            cloth,
            "94,181! 91,204 94,228! 103,222! 110,231! 118,223! 126,230! 132,220! 141,224! 145,202"
            " 143,183! 120,185",
            8,
        ),
        braid(YELLOW, trim, "93,215 118,217 142,211", 4),
    )


def _rider(coat: str, hose: str, sash: str, face: str) -> str:
    return layers(
        limb(hose, "120,174,25 104,190,20 96,204,14 98,220,15 99,236,10 98,246,9"),
        foot(BROWN, 98, 245),
        line("92,228 104,233! 93,237! 103,242!", 1.4, BROWN),
        band(YELLOW, "90,211 103,210", 2.4),
        face,
        shape(
            coat,
            "112,100! 102,108 99,124 105,150! 97,176! 116,186 134,190 148,184! 138,166 132,150!"
            " 136,124 135,108 127,99! 119,103",
            9,
        ),
        line("112,156 108,180|121,158 123,186|129,156 138,186"),
        band(YELLOW, "98,176 116,185 134,189 147,184|112,100 119,104 127,99", 3),
        band(sash, "105,150 118,153 132,150|130,104 116,128 106,146", 5),
    )


def _cloak(cloth: str) -> str:
    cloak = shape(cloth, "124,100! 144,110 154,144 166,188! 152,184 140,190! 126,160!", 8)
    return cloak + line("143,130 148,160 153,182")


def _arms_sign_behind(cloth: str, reins: str) -> str:
    return layers(
        band(reins, "31,180 56,176 80,160", 1.3),
        limb(cloth, "107,106,9 101,116,15 98,138,14 94,148,13 86,154,10"),
        place("fist", 79, 158, 0.8, -30),
        limb(cloth, "128,106,10 137,114,18 146,128,14 155,131,13 162,122,12 163,112,9"),
        band(YELLOW, "158,112 168,112", 3),
    )


def _arms_sign_ahead(cloth: str, reins: str) -> str:
    return layers(
        band(reins, "31,180 66,178 102,159", 1.3),
        limb(cloth, "108,108,12 98,114,17 83,114,13 72,108,12 63,100,9"),
        band(YELLOW, "60,104 66,96", 3),
        limb(cloth, "128,105,10 133,115,18 136,134,14 132,146,13 122,153,12 111,156,9"),
        place("fist", 103, 158, 0.8, -10),
        band(YELLOW, "111,151 113,161", 3),
    )


def _face(hair: str, hat: str) -> str:
    return moved(man_in_profile(hair, hat), 116, 76, 1.05)


def _denari() -> str:
    figure = layers(
        _horse(GREY, CHARCOAL, RED, RED, pawing=True),
        _cloak(YELLOW),
        _rider(GREEN, YELLOW, RED, _face(BROWN, crested_helmet(RED))),
        _arms_sign_ahead(GREEN, RED),
    )
    return (
        flipped(figure) + place("coin", 150, 59, 1.08) + place("palm", 145, 91, 0.85, mirror=True)
    )


def _coppe() -> str:
    figure = layers(
        _horse(GREY, WHITE, GREEN, AZURE, pawing=False),
        _cloak(GREEN),
        _rider(RED, WHITE, YELLOW, _face(CHARCOAL, plumed_hat(GREEN, YELLOW))),
        _arms_sign_ahead(RED, GREEN),
    )
    return (
        flipped(figure)
        + place("amphora", 149, 52, 1.05)
        + place("palm", 145, 91, 0.85, mirror=True)
    )


def _spade() -> str:
    figure = layers(
        _horse(WHITE, GREY, RED, GREEN, pawing=True),
        _cloak(RED),
        _rider(AZURE, RED, YELLOW, _face(CHARCOAL, crested_helmet(GREEN))),
        _arms_sign_ahead(AZURE, RED),
        stretched("sword", 46, 57, 1.1, 0.8, -17),
        place("fist", 57, 94, 0.8, 10),
    )
    return flipped(figure)


def _bastoni() -> str:
    return layers(
        _horse(GREY, BROWN, RED, GREEN, pawing=False),
        _cloak(AZURE),
        _rider(YELLOW, RED, GREEN, _face(BROWN, plumed_hat(RED, WHITE))),
        _arms_sign_behind(YELLOW, RED),
        stretched("red-club", 168, 63, 1.1, 0.78, 6),
        place("fist", 164, 102, 0.8, mirror=True),
    )


CAVALLI = {"QD": _denari(), "QC": _coppe(), "QS": _spade(), "QB": _bastoni()}
