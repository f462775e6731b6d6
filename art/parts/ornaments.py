"""Leaves, flowers and ribbons."""

from art.parts.inks import BROWN, GOLD, GREEN, LIME, RED, WHITE
from art.parts.limbs import FIST
from art.pen.brushes import band, disc, fine, line, shape, star, tint, turned
from art.pen.placing import layers, moved, paired, place
from art.pen.woodcut import INK, folds

LEAF = layers(
    shape(GREEN, "0,0! -6,-8 -6,-17 1,-29! 6,-18 6,-8"),
    tint(LIME, "0,-2! -5,-8 -5,-17 0.5,-26!"),
    line("0,3 0,-24|0,-7 4,-12|0,-13 4,-18|0,-9 -4,-14", 0.7),
)
FLOWER = paired(place("leaf", 8, 0, 1.1, 90)) + fine(
    star(RED, 8, 10, 16, petals=True) + disc(GOLD, 0, 0, 5.5), 1
)

BOW = paired(band(RED, "0,0 16,-12 27,-8 24,3 0,0|0,0 12,16 10,30 20,42", 4)) + disc(GOLD, 0, 0, 5)

LILY = turned(GOLD, "0,-20! 4,-12 2,-6! 9,-11 10,-4 3,1! 5,4 0,6")

ROSE = layers(
    band(GREEN, "0,14 1,-14 0,-34", 1.6),
    place("leaf", 1, -12, 0.6, 50),
    place("leaf", 1, -18, 0.55, -45),
    moved(
        fine(
            star(RED, 6, 8, 12, petals=True)
            + star(RED, 5, 4, 7, petals=True)
            + disc(GOLD, 0, 0, 2.4),
            0.8,
        ),
        0,
        -41,
    ),
)


def lettering(words: str, x: float, y: float, size: float, width: float) -> str:
    """Held to `width`, whatever the reader's fonts."""
    return (
        f'<text x="{x - width / 2:g}" y="{y:g}" font-family="serif" font-weight="bold" font-size="{size:g}"'
        f' textLength="{width:g}" lengthAdjust="spacingAndGlyphs" fill="{INK}" stroke="none">{words}</text>'
    )


def scroll(y: float, *lines: str, size: float = 12) -> str:
    """A motto on a ribbon across the card."""
    half = len(lines) * size * 0.56 + 5
    tail = shape(RED, f"62,{8 - half}! 88,{6 - half}! 82,7! 88,{half + 7}! 62,{half + 8}!")
    ribbon = turned(WHITE, f"0,{-half - 2} 77,{-half + 1}! 77,{half + 1}! 0,{half - 2}", 3)
    words = (
        lettering(
            text,
            0,
            round(size * (1.1 * row + 0.85) - half + 4),
            size,
            min(138, round(len(text) * size * 0.72)),
        )
        for row, text in enumerate(lines)
    )
    return moved(layers(paired(tail), ribbon, words), 100, y)


def sprays(size: float = 1) -> str:
    """Two leafy boughs that rise from the origin and curve round something."""
    leaves = ((28, -12, 80), (46, -32, 62), (57, -58, 44), (61, -86, 26), (59, -112, 4))
    bough = line("0,-4 28,-12 46,-32 57,-58 61,-86 59,-112", 2, BROWN) + layers(
        place("leaf", x, y, 0.9, turn) + place("leaf", x, y, 0.75, turn - 62) + disc(RED, x, y, 2.6)
        for x, y, turn in leaves
    )
    return moved(paired(bough), 0, 0, size)


def grasp(sleeve: str, cuff: str) -> str:
    """An arm that comes from the left, its fist closed round the origin."""
    return layers(
        shape(sleeve, "-88,-16! -62,-22 -36,-12! -36,24! -62,34 -88,30!", 8),
        folds("-84,-4 -62,-9 -42,-3|-84,14 -62,17 -42,12"),
        shape(cuff, "-40,-17! -25,-17! -28,-8! -22,-2! -27,5! -22,12! -27,19! -24,28! -40,29!", 3),
        moved(fine(FIST, 0.6), -3, 3, 2.1, mirror=True),
    )


def shield(field: str) -> str:
    """About 44 wide and 58 tall."""
    return turned(GOLD, "0,-28! 10,-24 23,-27! 23,2 15,21 0,32!", 3) + turned(
        field, "0,-23! 10,-20 19,-22! 19,2 12,18 0,27!"
    )
