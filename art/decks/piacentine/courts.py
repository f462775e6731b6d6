"""The twelve courts: each is the top half of a card, which is printed twice."""

from art.decks.piacentine import costumes, heads, horse
from art.decks.piacentine.palette import PALETTE
from art.pen.placing import moved, place
from art.pen.sketch import Palette


def _dressed(coat: str, sleeve: str, trim: str, hat: str, hair: str) -> Palette:
    return PALETTE.dipped(coat=coat, sleeve=sleeve, trim=trim, hat=hat, hair=hair)


def _head(palette: Palette, face: str, *sketches: str) -> str:
    return place(face, 0, 0) + palette("".join(sketches))


def _held(suit: str, turn: float = 0) -> str:
    """Draw a fist at the origin, with the suit's sign in it."""
    sign = {
        "D": place("coin", -5, -34, 0.84),
        "C": place("cup", 0, -20, 0.86),
        "S": place("sword", 0, -45, 0.95),
        "B": place("green-log", 0, -42, 0.98),
    }[suit]
    return moved(sign + place("fist", 0, 0), 0, 0, turn=turn)


def _facing_left(half: str) -> str:
    return moved(half, 200, 0, mirror=True)


def _fante(suit: str, palette: Palette, head: str) -> str:
    on_hip = place("hand", 61, 165, 0.9, -8)
    behind, body, in_front = {
        "D": (costumes.CAPE + costumes.ARM_AKIMBO, costumes.DOUBLET + costumes.PUFFS, on_hip),
        "C": (
            costumes.CAPE,
            costumes.DOUBLET + costumes.ARM_ON_HEART + costumes.PUFFS,
            place("hand", 79, 133, 0.95, -28),
        ),
        "S": ("", costumes.CUIRASS, palette(costumes.BUCKLER)),
        "B": (costumes.ARM_AKIMBO, costumes.JERKIN, on_hip),
    }[suit]
    return (
        palette(behind + costumes.ARM_RAISED + body)
        + moved(head, 91, 58, 1.08, {"C": 5, "B": 3}.get(suit, -3), mirror=suit == "B")
        + palette(costumes.RUFF if suit in "CS" else costumes.COLLAR)
        + in_front
        + moved(_held(suit, {"C": -4, "B": -3}.get(suit, 0)), 163, 124)
    )


def _cavallo(suit: str, palette: Palette, head: str, coat: str, mane: str) -> str:
    palette = palette.dipped(horse=coat, mane=mane)
    charging = suit in "SB"
    behind = palette(costumes.CLOAK + ("" if charging else costumes.OFFERING_ARM))
    rider = palette(costumes.RIDER) + moved(head, 69, 52, 0.86)
    if charging:
        return (
            behind
            + palette(horse.BODY)
            + rider
            + palette(costumes.BRANDISHING_ARM + horse.MANE)
            + moved(palette(horse.HEAD), 137, 90, 0.88, -13)
            + palette("red=1.8 M170 135Q136 158 98 130")
            + place("fist", 97, 128, 0.8, 40)
            + moved(_held(suit, 0), 26, 94, 0.76)
        )
    return (
        behind
        + palette(horse.BODY)
        + rider
        + moved(_held(suit, 0), 130, 64, 0.86, 22 if suit == "D" else 10)
        + palette(horse.MANE + costumes.REIN_ARM)
        + moved(palette(horse.HEAD), 141, 94, 1, 0)
        + palette("red=1.8 M164 154Q120 160 82 127")
        + place("fist", 81, 126, 0.8, 25)
    )


def _re(suit: str, palette: Palette, mantle: str, hair: str, *, look_back: bool = False) -> str:
    head = _head(palette, "face", hair) + place("crown", -1, 0)
    if suit in "DC":
        sceptre = palette("gold=3.5 M84 172L40 84\ngold M40 86L30 80L32 66L44 73Z\nred O40 84 4")
        hand = sceptre + place("fist", 78, 156, 0.95, -10)
    else:
        hand = place("hand", 71, 155, 1, -14)
    return (
        palette(costumes.ROBE + costumes.ROYAL_ARM + mantle + costumes.FOLDED_ARM)
        + hand
        + moved(head, 91, 63, 1.1, mirror=look_back)
        + moved(_held(suit, -4 if suit in "CB" else 0), 164, 125)
    )


def _fanti() -> dict[str, str]:
    d = _dressed("green", "red", "gold", "blue", "ochre")
    c = _dressed("red", "blue", "gold", "green", "brown")
    s = _dressed("red", "green", "gold", "red", "brown")
    b = _dressed("gold", "red", "blue", "blue", "brown")
    soldier = _head(s, "face", heads.CURLS, heads.MOUSTACHE, heads.HELMET)
    forester = _head(b, "face", heads.CURLS, heads.BRIMMED)
    return {
        "JD": _fante("D", d, _head(d, "face", heads.BOB, heads.BERET)),
        "JC": _facing_left(_fante("C", c, _head(c, "profile", heads.CURLS, heads.BERET))),
        "JS": _fante("S", s, soldier),
        "JB": _fante("B", b, forester),
    }


def _cavalli() -> dict[str, str]:
    d = _dressed("red", "gold", "gold", "blue", "brown")
    c = _dressed("blue", "red", "gold", "green", "ochre")
    s = _dressed("green", "gold", "gold", "red", "brown")
    b = _dressed("red", "blue", "white", "green", "sable")
    riders = {
        "D": (d, _head(d, "face", heads.CURLS, heads.BRIMMED), "white", "ochre"),
        "C": (c, _head(c, "face", heads.BOB, heads.BERET), "bay", "sable"),
        "S": (s, _head(s, "profile", heads.BOB, heads.CAP), "grey", "sable"),
        "B": (b, _head(b, "face", heads.CURLS, heads.MOUSTACHE, heads.CAP), "ochre", "brown"),
    }
    halves = {suit: _cavallo(suit, *rider) for suit, rider in riders.items()}
    return {
        f"Q{suit}": _facing_left(half) if suit in "SB" else half for suit, half in halves.items()
    }


def _kings() -> dict[str, str]:
    d = _dressed("red", "blue", "white", "red", "grey")
    c = _dressed("green", "red", "white", "red", "bay")
    s = _dressed("blue", "red", "white", "red", "brown")
    b = _dressed("gold", "green", "white", "red", "sable")
    return {
        "KD": _re("D", d, costumes.ERMINE, heads.BOB + heads.LONG_BEARD),
        "KC": _facing_left(_re("C", c, costumes.DRAPE, heads.CURLS + heads.SHORT_BEARD)),
        "KS": _re("S", s, costumes.ERMINE, heads.BOB + heads.SHORT_BEARD, look_back=True),
        "KB": _re("B", b, costumes.DRAPE, heads.CURLS + heads.LONG_BEARD),
    }


def halves() -> dict[str, str]:
    return _fanti() | _cavalli() | _kings()
