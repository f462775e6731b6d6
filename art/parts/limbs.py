"""Hands, and the arms and legs of a figure that stands in the middle of a card."""

from art.parts.inks import GOLD, SKIN, WHITE
from art.pen.brushes import band, fine, limb, line, shape, tint
from art.pen.placing import layers, moved, place
from art.pen.woodcut import gouge

FIST = fine(
    shape(SKIN, "-6,-7 1,-8 7,-5 12,-2! 12,6! 5,8 -4,8 -7.5,5 -8,-2")
    + line("-8,-2.5 1,-2|-8,1.5 1,1.5|-7,5 1,5|6,-3 1,-3.5 -3,-5.5", 0.7),
    1,
)

PALM = fine(
    shape(SKIN, "11,10! 4,13! -2,8 -10,5 -16,-2 -14,-4 -7,0 0,0! -1,-6 2,-7 6,-1 8,4")
    + line("-13,-1 -7,3 -2,4", 0.6),
    1,
)

HAND = fine(
    shape(SKIN, "10,-4! 10,4! 3,6 -4,7 -10,5 -12,1 -9,-3 -3,-5! -5,-8 -2,-9 4,-5")
    + line("-11,0 -4,-1|-11,3 -3,2|-8,6 -2,4.5", 0.6),
    1,
)


def shoe(colour: str, x: float, y: float, *, mirror: bool = False) -> str:
    """A shoe below an ankle at (x, y), pointing left."""
    outline = "-5,-2! -8,5 -15,10 -21,14! -11,15.5 -1,12 6,11! 6.5,5 5,-2! 0,1"
    return moved(shape(colour, outline) + line("-7,5 -2,7", 1.4, GOLD), x, y, mirror=mirror)


def puff(cloth: str, slash: str, x: float, y: float, turn: float = 0, scale: float = 1) -> str:
    """The slashed head of a sleeve."""
    sleeve = shape(cloth, "0,-13 11,-8 13,4 9,14! 0,16 -9,14! -13,4 -11,-8", 4)
    slashes = tint(slash, "0,-9! 2,2 0,12! -2,2|-6,-7! -6,2 -6,11! -9.5,2|6,-7! 9.5,2 6,11! 6,2")
    return moved(
        sleeve
        + slashes
        + gouge("-3,-11 -4,2 -3,14|3,-11 4,2 3,14", 0.9)
        + band(slash, "-8,14 0,15.5 8,14", 2.4),
        x,
        y,
        scale,
        turn,
    )


def legs(near: str, far: str, shoes: str) -> str:
    """Weight on the right-hand leg, the other set forward."""
    return layers(
        limb(far, "88,180,25 84,210,21 80,235,14 80,254,16 79,276,10 78,293,8.5"),
        limb(near, "112,180,26 113,210,22 113,236,14 117,255,17 117,277,10 117,294,8.5"),
        line("76,234 79,238 82,237|109,235 112,239 115,238", 0.7),
        band(GOLD, "73,243 86,244|107,245 121,243", 2.4),
        shoe(shoes, 78, 292),
        shoe(shoes, 117, 293, mirror=True),
    )


def booted_legs(hose: str, boots: str, tops: str) -> str:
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


def arm_akimbo(cloth: str) -> str:
    return layers(
        limb(cloth, "74,100,18 60,117,16 55,128,15 63,137,13 74,143,10"),
        line("62,124 67,126|61,128 65,131", 0.7),
        place("hand", 83, 147, 1, 20, mirror=True),
        band(WHITE, "75,138 71,147", 3),
    )


def arm_raised(cloth: str) -> str:
    return layers(
        limb(cloth, "126,100,18 137,120,16 147,130,15 155,121,13 158,108,10"),
        line("143,120 145,125|147,119 148,124", 0.7),
        band(WHITE, "153,107 163,109", 3),
    )


def arm_out(cloth: str) -> str:
    return layers(
        limb(cloth, "126,100,18 131,122,16 135,135,15 143,142,13 152,144,10"),
        band(WHITE, "151,139 150,149", 3),
    )


def bearing(suit: str, sleeve: str) -> str:
    """The arm on the right of a standing figure, with his suit's sign."""
    if suit in "DC":
        sign = place("coin", 159, 64, 1) if suit == "D" else place("cup", 162, 58, 1)
        return arm_raised(sleeve) + sign + place("palm", 165, 95, mirror=True)
    sign = place("sword" if suit == "S" else "baton", 164, 92, 1.1, 1)
    return arm_out(sleeve) + sign + place("fist", 162, 144, mirror=True)
