"""The back: blue majolica tiles round a sun."""

from art.decks.napoletane.palette import HEIGHT
from art.parts.inks import AMBER, BLUE, GOLD, NAVY, SKY, WHITE
from art.pen.brushes import disc, line, panel, star, tint
from art.pen.placing import layers, moved, place

TILE = layers(
    tint(BLUE, "0,-14! 14,0! 0,14! -14,0!"),
    line("0,-14! 14,0! 0,14! -14,0! 0,-14!", 0.9, SKY),
    tint(WHITE, "0,0! -2.5,-5 0,-9! 2.5,-5|0,0! -2.5,5 0,9! 2.5,5"),
    tint(WHITE, "0,0! -5,-2.5 -9,0! -5,2.5|0,0! 5,-2.5 9,0! 5,2.5"),
    disc(GOLD, 0, 0, 2, outline=False),
    disc(GOLD, 0, -14, 1.5, outline=False),
)


def back() -> str:
    return layers(
        panel(HEIGHT, 8, 7, NAVY),
        (
            place("tile", 100 + 27 * i, HEIGHT / 2 + 28.6 * j, 0.96)
            for i in (-2.5, -1.5, -0.5, 0.5, 1.5, 2.5)
            for j in (-4.5, -3.5, -2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 3.5, 4.5)
        ),
        line("15,16! 185,16! 185,317! 15,317! 15,16!", 1.8, GOLD),
        disc(GOLD, 100, HEIGHT / 2, 46),
        disc(NAVY, 100, HEIGHT / 2, 42.5),
        moved(
            star(AMBER, 16, 20, 33) + star(GOLD, 8, 15, 40) + star(WHITE, 8, 9, 16, petals=True),
            100,
            HEIGHT / 2,
        ),
        disc(BLUE, 100, HEIGHT / 2, 6),
    )
