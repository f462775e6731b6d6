"""The cards from ace to seven."""

from art.decks.siciliane.palette import HEIGHT
from art.pen.brushes import band, disc, fine, line, shape, turned
from art.pen.placing import layers, moved, paired, place, stretched
from art.pen.woodcut import INK

from .palette import BROWN, GREEN, MINT, OCHRE, RED, STRAW, TAN, YELLOW

MIDDLE = HEIGHT / 2
PAIR, WIDE, ONE, THREE = (54, 146), (42, 158), (100,), (40, 100, 160)

Rows = dict[float, tuple[int, ...]]

ROUND: dict[int, tuple[float, Rows]] = {
    2: (1.45, {76: ONE, 263: ONE}),
    3: (1.3, {76: ONE, 264: PAIR}),
    4: (1.3, {78: PAIR, 261: PAIR}),
    5: (1.2, {66: PAIR, MIDDLE: ONE, 273: PAIR}),
    6: (1.2, {66: PAIR, MIDDLE: PAIR, 273: PAIR}),
    7: (1.08, {64: WIDE, 117: ONE, 172: WIDE, 278: WIDE}),
}
LONG: dict[int, tuple[float, Rows]] = {
    2: (2.1, {MIDDLE: WIDE}),
    3: (1.7, {134: WIDE, 206: ONE}),
    4: (1.04, {88: WIDE, 251: WIDE}),
    5: (1.05, {88: WIDE, MIDDLE: ONE, 251: WIDE}),
    6: (0.98, {85: THREE, 262: THREE}),
    7: (1.05, {88: (52, 100, 148), 251: (31, 76, 121, 166)}),
}
# The scene on each card, with the height of its centre and its scale.
SCENERY = {
    "2D": ("lemons", MIDDLE, 1.3),
    "3D": ("trinacria", 170, 1.3),
    "4D": ("temple", MIDDLE, 1.4),
    "7D": ("lemons", 228, 0.8),
    "2C": ("hound", MIDDLE, 1.05),
    "3C": ("lemons", 172, 1.3),
    "4C": ("boat", MIDDLE, 1.4),
    "7C": ("farm", 226, 0.8),
    "2S": ("etna", 170, 1),
    "3S": ("boat", 52, 0.95),
    "4S": ("farm", 160, 1),
    "5S": ("hound", 292, 0.85),
    "6S": ("boat", 170, 0.8),
    "2B": ("farm", 232, 1),
    "3B": ("temple", 54, 0.85),
    "4B": ("hound", 156, 1),
    "5B": ("etna", 292, 0.9),
    "6B": ("lemons", 171, 0.85),
}


def _round(sign: str, count: int) -> str:
    scale, rows = ROUND[count]
    return fine(layers(place(sign, x, y, scale) for y, row in rows.items() for x in row), 1.1)


def _long(signs: tuple[str, ...], count: int) -> str:
    length, rows = LONG[count]
    girth = {2: 1.5, 3: 1.4, 7: 1.0}.get(count, 1.25)
    spots = [(x, y) for y, row in rows.items() for x in row]
    return fine(
        layers(
            stretched(signs[i % len(signs)], x, y, girth, length) for i, (x, y) in enumerate(spots)
        ),
        1.1,
    )


def _eagle() -> str:
    """An eagle alighting on the coin."""
    quill = shape(BROWN, "0,-5! 30,-7 52,-4 60,0! 50,5 28,6 0,5!") + line("14,0 50,0", 0.7, STRAW)
    wing = layers(
        (moved(quill, 26 + i, 126 - 5 * i, 0.75 + i * 0.05, 46 - 15 * i) for i in range(7)),
        shape(
            OCHRE,
            "10,112! 24,100 32,82 48,70! 50,84! 57,88! 53,98! 59,106! 51,112! 53,122! 43,124!"
            " 41,135! 31,133! 14,146!",
            6,
        ),
        line("34,98 41,98 42,91|32,112 39,113 42,106|24,124 31,125 34,119"),
    )
    leg = layers(
        band(YELLOW, "15,170 18,186 10,194|18,186 19,196|18,186 28,196", 3),
        shape(OCHRE, "4,150! 22,144! 24,162 20,178! 16,173! 11,178! 6,166", 4),
    )
    body = layers(
        turned(BROWN, "0,150 8,160! 16,196! 0,196!"),
        paired(wing + leg),
        shape(TAN, "-10,90! -20,112 -19,140 0,170! 19,140 20,112 12,90!", 8),
        paired(line("0,122 5,127 10,121|4,135 9,139 13,133|0,146 4,151 8,145")),
        shape(
            OCHRE,
            "-14,62! -6,54 7,55 14,68 14,88 20,108! 11,104! 7,114! 0,106! -7,114! -10,104!"
            " -19,108! -11,88 -14,74!",
            5,
        ),
        shape(YELLOW, "-13,61! -23,63 -28,70 -26,77! -22,72! -10,73!"),
        disc(INK, -6, 65, 1.5),
        line("-12,61 -1,62", 1.4),
    )
    return (
        fine(place("coin", 100, 250, 2.1), 0.7)
        + moved(body, 100, 0)
        + place("crown", 101, 65, 0.85)
    )


def _branch() -> str:
    """A spray of olive, growing up from the origin."""
    leaf = shape(GREEN, "0,0! 5,-10 0,-26! -5,-10") + line("0,-3 0,-19", 0.8, MINT)
    spots = ((12, -16), (22, -38), (28, -62), (30, -86))
    return layers(
        line("0,0 12,-16 22,-38 28,-62 30,-86 28,-104", 1.8, BROWN),
        (
            moved(leaf, x, y, 1, turn - 4 * i)
            for i, (x, y) in enumerate(spots)
            for turn in (62, -22)
        ),
        moved(leaf, 28, -102, 1, -8),
        (fine(disc(RED, x + 5, y - 10, 2.8)) for x, y in spots),
    )


def _aces() -> dict[str, str]:
    sprays = moved(paired(moved(_branch(), 14, 0, 1.3)), 100, 250)
    ribbon = band(
        RED, "100,246 70,236 48,256 56,284 40,304|100,246 130,236 152,256 144,284 160,304", 6
    )
    return {
        "AD": _eagle(),
        "AC": moved(paired(moved(_branch(), 18, 0, 0.8, 24)), 100, 296)
        + fine(place("amphora", 100, 166, 3.4), 0.5),
        "AS": sprays
        + fine(stretched("sword", 100, MIDDLE, 2.3, 2.25), 0.7)
        + place("crown", 100, 112, 1.7),
        "AB": sprays + ribbon + fine(stretched("red-club", 100, MIDDLE, 2.3, 2.2), 0.7),
    }


def _clear_of_corner(name: str, picture: str) -> str:
    """A picture that would reach the corner value is set lower, and a little smaller."""
    rank, suit = name[0], name[1]
    if rank == "A" or (rank in "23" and suit in "DC"):
        return picture
    scale = 0.87 if suit == "D" else 0.85
    return moved(picture, round(100 * (1 - scale)), 30 if suit == "D" else 43, scale)


def pips() -> dict[str, str]:
    cards = _aces()
    for count in range(2, 8):
        cards[f"{count}D"] = _round("coin", count)
        cards[f"{count}C"] = _round("amphora", count)
        cards[f"{count}S"] = _long(("sword",), count)
        cards[f"{count}B"] = _long(("red-club", "ochre-club"), count)
    for name, (scene, y, scale) in SCENERY.items():
        cards[name] += place(scene, 100, y, scale)
    return {name: _clear_of_corner(name, picture) for name, picture in cards.items()}
