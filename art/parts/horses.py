"""Whole horses, facing left, and the arms of those who ride them."""

from art.parts.inks import GOLD, RED, SLATE, WHITE
from art.parts.limbs import puff
from art.pen.brushes import band, braid, disc, fine, joined, limb, line, shape, tint
from art.pen.placing import layers, moved, place, stretched
from art.pen.woodcut import INK, folds, gouge


def hoof(x: float, y: float, turn: float = 0) -> str:
    return moved(shape(SLATE, "-5,-1! -9,8! 5.5,8! 5.5,-1!"), x, y, 1, turn)


def _trunk(coat: str, mane: str) -> str:
    return layers(
        shape(coat, "41,120! 37,111 39,102! 46,110 48,118!"),
        shape(
            coat,
            "46,116 35,123 28,136 18,153 12,163 13,172 20,176 27,172 33,164 45,158 52,147! 54,162"
            " 50,182 45,200 49,219 70,232 96,236 120,232 142,226 166,226 176,208 174,190 161,179"
            " 142,177 118,182 98,176 89,157 79,133 63,119",
            9,
        ),
        gouge("52,148 53,139 48,131|15,171 21,168 25,164|24,152 30,144 34,141"),
        folds("59,154 59,172 53,192|66,180 73,197 69,216|150,196 144,208 148,224", 6),
        tint(INK, "16,160 19,159 18.5,163 15.5,165|31,138! 35,133.5 40,134! 37,138.5"),
        line("31,133 35,130 40,131", 0.7),
        shape(
            mane,
            "48,115! 64,113 82,124 93,144 99,162 106,178! 94,174! 88,177! 86,163! 79,165! 79,151!"
            " 71,152! 72,139! 64,140! 64,129! 56,129!",
        ),
        gouge(
            "52,117 60,122 63,130|60,116 70,127 72,142|70,120 78,134 79,153|78,126 85,144 86,164|87,140 92,158 94,174"
        ),
        shape(coat, "48,122! 48,111 54,103! 57,113 55,122!"),
        shape(mane, "48,116! 37,117 29,127! 36,125! 36,129! 44,124"),
    )


def _harness(strap: str, cloth: str) -> str:
    return layers(
        band(strap, "52,125 42,146 27,165|22,149 29,154 34,161|36,125 50,128", 2),
        braid(strap, GOLD, "48,200 66,196 92,183|138,188 158,194 174,194", 4.5),
        band(strap, "157,195 157,210|167,196 168,208|60,199 61,211", 2.5),
        shape(cloth, "88,176! 86,200 89,221! 114,224 139,218! 143,196 141,176! 116,180", 8),
        braid(GOLD, RED, "87,182 86,200 89,220! 114,223 138,217! 142,196 141,180", 4),
        fine(disc(GOLD, 26, 166, 3) + disc(GOLD, 50, 128, 2.6)),
    )


def walking(coat: str, mane: str, strap: str, cloth: str) -> str:
    return layers(
        shape(
            mane,
            "168,184! 182,184 191,200 190,230 193,256 186,278! 184,264! 178,274! 177,246 179,214"
            " 175,198",
        ),
        gouge("180,190 183,220 180,262|185,194 187,226 185,262|189,232 190,250 187,272"),
        hoof(34, 263, -35),
        limb(coat, "62,210,24 42,218,15 28,225,11 25,233,9 28,248,6.5 32,258,9 35,264,8", 5),
        hoof(127, 297),
        limb(coat, "146,216,30 141,242,17 143,259,11 137,274,7 130,290,9 127,297,9", 6),
        _trunk(coat, mane),
        hoof(60, 301),
        joined(
            coat,
            "52,212 53,230 56,248 56,262 58.5,271 59,286 58,294 55,301! 65,301! 68,294 66,285"
            " 66,271 68,261 71,246 77,228 77,218",
            4,
        ),
        hoof(160, 301),
        joined(
            coat,
            "134,212 136,230 143,242 153,253 159,265 160,284 158,294 155,301! 165,301! 169,294"
            " 167,284 169,268 173,257 168,248 169,232 176,210",
            6,
        ),
        _harness(strap, cloth),
    )


def rearing(coat: str, mane: str, strap: str, cloth: str) -> str:
    def lifted(drawing: str) -> str:
        return f'<g transform="translate(-4 8)rotate(13 150 215)">{drawing}</g>'

    return layers(
        shape(
            mane,
            "168,198! 180,192 192,204 192,230 188,254 192,276! 184,268! 181,278! 176,254 180,224"
            " 176,210",
        ),
        gouge("181,198 184,224 179,256|187,202 188,230 183,266"),
        hoof(18, 208, -10),
        limb(coat, "60,188,22 40,178,14 24,174,11 18,181,9 17,194,6.5 17,203,9 18,209,8", 5),
        hoof(112, 297),
        limb(coat, "138,224,30 126,248,18 134,266,11 127,278,7 116,291,9 112,297,9", 6),
        lifted(_trunk(coat, mane)),
        hoof(46, 247, -40),
        joined(
            coat,
            "56,194 44,202 30,207 25,213 28,221 35,234 37,242 42,250! 50,243! 46,236 41,230"
            " 37,219! 52,219 70,218 78,208",
            4,
        ),
        hoof(147, 301),
        joined(
            coat,
            "130,216 128,234 135,249 148,260 155,269 150,285 145,294 142,301! 152,301! 156,295"
            " 157,286 163,273 169,264 162,255 163,242 171,224",
            6,
        ),
        lifted(_harness(strap, cloth)),
    )


def sign_behind(coat: str, sleeves: str) -> str:
    """The far hand on the reins, the near one raised over the horse's croup."""
    return layers(
        limb(sleeves, "96,110,15 91,130,14 88,141,13 78,149,10"),
        place("fist", 71, 153, 0.85, -30),
        puff(coat, GOLD, 95, 112, 14, 0.8),
        limb(sleeves, "130,110,16 142,126,14 152,131,13 160,122,12 162,111,9.5"),
        band(WHITE, "157,110 167,111", 2.6),
        puff(coat, GOLD, 132, 111, -35, 0.88),
    )


def sign_ahead(coat: str, sleeves: str) -> str:
    """The near hand on the reins, the far one raised over the horse's neck."""
    return layers(
        limb(sleeves, "98,110,16 84,114,14 74,111,13 66,103,11 61,96,9.5"),
        band(WHITE, "57,98 65,93", 2.6),
        puff(coat, GOLD, 95, 110, 70, 0.8),
        reins_in_hand(coat, sleeves),
    )


def reins_in_hand(coat: str, sleeves: str) -> str:
    return layers(
        limb(sleeves, "128,110,16 132,130,14 129,143,13 118,150,12 106,153,9.5"),
        place("fist", 97, 154, 0.85, -10),
        band(WHITE, "106,148 107,158", 2.6),
        puff(coat, GOLD, 129, 112, -8, 0.88),
    )


def brandishing(suit: str, coat: str, sleeves: str) -> str:
    """Both arms of a rider, with his suit's sign raised behind him."""
    if suit in "DC":
        sign = place("coin", 164, 70, 0.88) if suit == "D" else place("cup", 163, 62, 0.95)
        hand = place("palm", 169, 99, 0.9, mirror=True)
    else:
        sign = stretched("sword" if suit == "S" else "baton", 163, 63, 1, 0.76, 1)
        hand = place("fist", 162, 99, 0.85, mirror=True)
    return sign_behind(coat, sleeves) + sign + hand
