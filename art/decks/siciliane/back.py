"""The back: the wheel and the saw-tooth borders of a painted cart."""

from art.decks.siciliane.palette import HEIGHT
from art.pen.brushes import disc, fine, line, panel, shape, star, tint
from art.pen.placing import layers, moved, paired

from .palette import AZURE, GREEN, RED, WHITE, WINE, YELLOW


def _teeth(length: int) -> str:
    """A border along the x axis, centred on the origin."""
    starts = range(-length // 2, length // 2, 12)
    return tint(YELLOW, "|".join(f"{x},0! {x + 6},10! {x + 12},0!" for x in starts))


def _wheel() -> str:
    spoke = shape(YELLOW, "-2,-10! -4.5,-26 -2,-34 -3,-48! 3,-48! 2,-34 4.5,-26 2,-10!")
    tooth = tint(RED, "-6,-48! 0,-57! 6,-48!")
    return layers(
        disc(YELLOW, 0, 0, 58),
        (moved(tooth, 0, 0, 1, turn) for turn in range(0, 360, 15)),
        disc(GREEN, 0, 0, 47),
        (moved(fine(spoke), 0, 0, 1, turn) for turn in range(0, 360, 30)),
        disc(AZURE, 0, 0, 15),
        fine(star(WHITE, 8, 6, 12, petals=True) + disc(RED, 0, 0, 4)),
    )


def back() -> str:
    scroll = line(
        "0,-66 14,-84 36,-92 54,-82 54,-66 42,-63 40,-73|0,-112 16,-130 38,-134 52,-122 46,-110"
        " 37,-116",
        2.6,
        YELLOW,
    )
    leaves = shape(GREEN, "14,-84! 18,-100 32,-108! 28,-94|54,-66! 66,-56 66,-40! 56,-50")
    half = layers(
        moved(_teeth(168), 0, -156),
        moved(_teeth(288), -87, 0, 1, -90),
        paired(scroll + fine(leaves)),
        moved(fine(star(WHITE, 8, 7, 14, petals=True) + disc(AZURE, 0, 0, 5)), 0, -104),
    )
    return panel(HEIGHT, 8, 7, WINE) + moved(
        half + moved(half, 0, 0, 1, 180) + _wheel(), 100, HEIGHT / 2
    )
