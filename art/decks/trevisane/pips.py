"""The cards from 2 to 7: coins and cups in rows, swords and sceptres woven together."""

import math
from itertools import product

from art.decks.trevisane.palette import MIDDLE, PALETTE
from art.pen.placing import moved, place

Spot = tuple[float, float]

# A sword is an arc of a circle whose centre is this far from the card's.
ARC_CENTRE = 155
ARC_REACH = math.radians(52)
RADII = {1: (217,), 2: (205, 229), 3: (197, 216, 235)}

STAVE_LEAN = 16
STAVE_REACH = 176
OFFSETS = {1: (0,), 2: (-15, 15), 3: (-26, 0, 26)}


def _pairs(*rows: float) -> list[Spot]:
    return [(x, y) for y in rows for x in (56, 144)]


# For each number: the scale of a coin, the scale of a cup, and their spots.
ROWS: dict[int, tuple[float, float, list[Spot]]] = {
    2: (1.75, 1.5, [(100, 112), (100, 323)]),
    3: (1.5, 1.14, [(100, 84), (100, MIDDLE), (100, 351)]),
    4: (1.15, 1.2, _pairs(112, 323)),
    5: (1.15, 1.08, [*_pairs(98, 337), (100, MIDDLE)]),
    6: (1.15, 1.04, _pairs(96, MIDDLE, 339)),
    7: (1.08, 0.88, [*_pairs(84, 250, 358), (100, 166)]),
}


def _band(path: str, colour: str, width: float, longer: str = "") -> str:
    """Ink a strip with open ends; a `longer` filling hides the seam where it patches a weave."""
    layers = (
        f"ink:{width + 3} {path}\n{colour}:{width} {longer or path}\nwhite:1.4 {longer or path}"
    )
    return f'<g stroke-linecap="butt">{PALETTE(layers)}</g>'


def _on_arc(radius: float, angle: float) -> Spot:
    return round(ARC_CENTRE - radius * math.cos(angle), 1), round(radius * math.sin(angle), 1)


def _arc(radius: float, start: float, end: float) -> str:
    (x0, y0), (x1, y1) = _on_arc(radius, start), _on_arc(radius, end)
    return f"M{x0} {y0}A{radius} {radius} 0 0 0 {x1} {y1}"


def _curved_sword(radius: float, width: float) -> str:
    turn = 52
    tip = PALETTE(f"blue M{-width / 2 - 0.7} 1Q-6 -14 4 -28Q3 -12 {width / 2 + 0.7} 1")
    collar = PALETTE(
        f"gold M{-width / 2 - 1} -15h{width + 2}v30h{-width - 2}Z\nred* M0 -9l4 9l-4 9l-4 -9Z"
    )
    return (
        _band(_arc(radius, -ARC_REACH, ARC_REACH), "blue", width)
        + moved(tip, *_on_arc(radius, -ARC_REACH), turn=turn)
        + moved(collar, *_on_arc(radius, 0))
        + place("hilt", *_on_arc(radius, ARC_REACH), 0.55 + width / 18, -turn)
    )


def _swords(number: int) -> str:
    radii = RADII[number // 2]
    width = 17 - 3 * len(radii)
    side = "".join(_curved_sword(radius, width) for radius in radii)
    picture = side + moved(side, 0, 0, mirror=True)
    for (i, over), (j, under), end in product(enumerate(radii), enumerate(radii), (0, 1)):
        if (i + j + end) % 2 == 0:
            x = (under**2 - over**2) / (4 * ARC_CENTRE)
            angle = math.acos((ARC_CENTRE - x) / over) * (1 if end else -1)
            short, long = (_arc(over, angle - by, angle + by) for by in (0.04, 0.043))
            picture += _band(short, "blue", width, long)
    if number % 2:
        return picture + place("sword", 0, 0, 1.15 - 0.06 * len(radii))
    return picture + place("posy", 0, 0, 1.75 - 0.2 * len(radii))


def _sceptre(colour: str, width: float, reach: float) -> str:
    end = (
        PALETTE(f"gold M{-width / 2 - 1} {-reach}h{width + 2}v26h{-width - 2}Z")
        + PALETTE(f"line X{-width / 2} {14 - reach} {-width / 2} {22 - reach} {width} 0 3")
        + place("knob", 0, -reach, width / 10)
    )
    return _band(f"M0 {-reach}V{reach}", colour, width) + end + moved(end, 0, 0, turn=180)


def _sceptres(number: int) -> str:
    offsets = OFFSETS[number // 2]
    width = 17 - 2.5 * len(offsets)
    reach = STAVE_REACH - width / 2
    picture = _sceptre("gold", width, reach) if number % 2 else ""
    for colour, lean in (("red", STAVE_LEAN), ("blue", -STAVE_LEAN)):
        picture += "".join(moved(_sceptre(colour, width, reach), x, 0, turn=lean) for x in offsets)
    sine = math.sin(math.radians(STAVE_LEAN))
    for (i, over), (j, under) in product(enumerate(offsets), repeat=2):
        if (i + j) % 2 == 0:
            y, half = round((over - under) / (2 * sine)), round((width + 3) * 1.8)
            patch = _band(
                f"M0 {y - half}v{2 * half}", "red", width, f"M0 {y - half - 1}v{2 * half + 2}"
            )
            picture += moved(patch, over, 0, turn=STAVE_LEAN)
    if number < 6:
        picture += place("posy", -62, 0, 0.85) + place("posy", 62, 0, 0.85)
    return picture


def pips() -> dict[str, str]:
    cards = {}
    for number, (coin, cup, spots) in ROWS.items():
        cards[f"{number}D"] = "".join(place("coin", x, y, coin) for x, y in spots)
        cards[f"{number}C"] = "".join(place("cup", x, y, cup) for x, y in spots)
        cards[f"{number}S"] = moved(_swords(number), 100, MIDDLE)
        cards[f"{number}B"] = moved(_sceptres(number), 100, MIDDLE)
    for name in ("2D", "2C", "4D", "4C"):
        cards[name] += place("posy", 100, MIDDLE, 1.2 if name[0] == "4" else 1, 90)
    return cards
