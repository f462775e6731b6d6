"""The twelve courts: each is the top half of a card, which is printed twice."""

from art.decks.trevisane import costumes, heads, horse
from art.decks.trevisane.palette import PALETTE
from art.pen.placing import moved, place
from art.pen.sketch import Palette

SPINE = 90
SADDLE = 73


def _contrast(colour: str) -> str:
    return "sky" if colour == "black" else "ink"


def _dressed(coat: str, sleeve: str, trim: str, hat: str, hair: str) -> Palette:
    return PALETTE.dipped(
        coat=coat, sleeve=sleeve, trim=trim, hat=hat, hair=hair, strand=_contrast(hair)
    )


def _front(palette: Palette, *worn: str) -> str:
    return palette(heads.NECK) + place("front", 0, 0) + palette("".join(worn))


def _profile(palette: Palette, *worn: str) -> str:
    return palette(heads.NECK) + place("profile", 0, 0) + palette(heads.SIDE_HAIR + "".join(worn))


def _held(suit: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    sign = {
        "D": place("coin", -2, -35, 0.82),
        "C": place("cup", 0, -24, 0.88),
        "S": place("scimitar", 0, 0, 1.08, mirror=True),
        "B": place("baton", 0, 0, 1.03),
    }[suit]
    return moved(sign + place("fist", 0, 0), x, y, scale, turn)


def _standing(figure: str, *, facing_left: bool = False) -> str:
    return moved(figure, 200 - SPINE if facing_left else SPINE, 0, mirror=facing_left)


def _fante(suit: str, palette: Palette, body: str, head: str) -> str:
    akimbo = suit in "DS"
    figure = palette(costumes.ARM_AKIMBO if akimbo else costumes.HANGING_SLEEVE)
    figure += palette(costumes.LIFTING_ARM + body)
    if akimbo:
        figure += place("hand", -34, 185, 0.9, -5)
    else:
        figure += place("hand", -12, 160, 1, -14) + palette(costumes.CROSSING_ARM)
    shoulder = palette(costumes.SHOULDER)
    return _standing(
        figure
        + shoulder
        + moved(shoulder, 0, 0, mirror=True)
        + moved(head, 0, 70, 1.15)
        + palette(costumes.COLLAR)
        + _held(suit, 70, 135),
        facing_left=suit == "C",
    )


def _cavallo(suit: str, palette: Palette, head: str, hide: str, mane: str, tack: str) -> str:
    steed = palette.dipped(horse=hide, mane=mane, tack=tack, strand=_contrast(hide))
    rider = palette(costumes.RIDER_LEG + costumes.RIDER) + moved(
        head, 6 if suit in "CB" else 0, 60, 0.92
    )
    if suit in "DS":
        lifted = _held(suit, 60, 75, 0.85, 28) if suit == "D" else _held(suit, 60, 76, 0.7, 33)
        rider += palette(costumes.RAISED_ARM + costumes.REIN_ARM) + lifted
        hand = 87
    else:
        rider += palette(costumes.REAR_ARM) + _held(suit, -42, 104, 0.76)
        hand = 104
    half = (
        steed(horse.BODY)
        + moved(rider, SADDLE, 0)
        + steed(horse.MANE)
        + moved(steed(horse.HEAD), 146, 104, 1, 0 if suit in "DS" else -6)
        + steed(f"tack=2 M167 160Q130 176 {hand} 137")
        + place("fist", hand, 136, 0.8, 15)
    )
    return half if suit in "DS" else moved(half, 200, 0, mirror=True)


def _re(suit: str, palette: Palette, collar: str, head: str) -> str:
    figure = palette(costumes.THRONE + costumes.ROBE + costumes.ROYAL_ARM)
    orb = suit in "DC"
    figure += place("hand", -22, 184, 1.05, -4 if orb else -24) + palette(
        costumes.ROYAL_LAP_ARM + collar
    )
    if orb:
        figure += palette(costumes.ORB)
    crowned = moved(head + place("crown", 0, 0), 0, 72, 1.2)
    return _standing(figure + crowned + _held(suit, 70, 136), facing_left=suit == "D")


def _fanti() -> dict[str, str]:
    d = _dressed("red", "sky", "gold", "blue", "gold")
    c = _dressed("blue", "gold", "white", "red", "black")
    s = _dressed("red", "gold", "gold", "red", "black")
    b = _dressed("green", "red", "gold", "black", "bay")
    return {
        "JD": _fante("D", d, costumes.PARTI_COLOURED, _profile(d, heads.TALL_CAP)),
        "JC": _fante("C", c, costumes.GIORNEA, _profile(c, heads.BROAD_HAT)),
        "JS": _fante(
            "S", s, costumes.ARMOUR, _front(s, heads.CROPPED_HAIR, heads.MOUSTACHE, heads.MORION)
        ),
        "JB": _fante(
            "B",
            b,
            costumes.GIORNEA,
            _front(b, heads.CROPPED_HAIR, heads.MOUSTACHE, heads.BROAD_HAT),
        ),
    }


def _cavalli() -> dict[str, str]:
    d = _dressed("green", "gold", "gold", "blue", "black")
    c = _dressed("red", "gold", "gold", "blue", "gold")
    s = _dressed("red", "sky", "gold", "blue", "black")
    b = _dressed("blue", "red", "white", "red", "black")
    knight = _profile(s, heads.POINTED_BEARD, heads.MORION)
    return {
        "QD": _cavallo("D", d, _profile(d, heads.BROAD_HAT), "white", "red", "blue"),
        "QC": _cavallo("C", c, _profile(c, heads.TALL_CAP), "bay", "white", "blue"),
        "QS": _cavallo("S", s, knight, "steel", "white", "red"),
        "QB": _cavallo("B", b, _profile(b, heads.TALL_CAP), "gold", "bay", "red"),
    }


def _kings() -> dict[str, str]:
    d = _dressed("blue", "red", "gold", "red", "white")
    c = _dressed("red", "blue", "gold", "red", "white")
    s = _dressed("red", "blue", "gold", "red", "black")
    b = _dressed("blue", "green", "gold", "red", "gold")
    return {
        "KD": _re("D", d, costumes.LAPPETS, _profile(d, heads.POINTED_BEARD)),
        "KC": _re("C", c, costumes.TIPPET, _front(c, heads.FRONT_HAIR, heads.FORKED_BEARD)),
        "KS": _re("S", s, costumes.LAPPETS, _front(s, heads.FRONT_HAIR, heads.ROUND_BEARD)),
        "KB": _re("B", b, costumes.TIPPET, _front(b, heads.FRONT_HAIR, heads.FORKED_BEARD)),
    }


def halves() -> dict[str, str]:
    return _fanti() | _cavalli() | _kings()
