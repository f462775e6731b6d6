"""The aces: Cupid on his fountain, and the promise "Vincerai"."""

from art.decks.bergamasche.palette import HEIGHT, MIDDLE
from art.parts.cupid import cupid
from art.parts.hats import leafy_crown
from art.parts.inks import BLUE, BROWN, GOLD, RED, SKY, WHITE
from art.parts.ornaments import grasp, scroll, sprays
from art.pen.brushes import band, beads, braid, fine, line, shape, star, turned
from art.pen.placing import layers, moved, paired, place, stretched, strewn
from art.pen.woodcut import folds, gouge


def _fountain() -> str:
    bow = band(BROWN, "-30,-108 -41,-92 -39,-74 -41,-56 -30,-40", 2) + line(
        "-30,-108! -4,-72! -30,-40!", 0.7
    )
    arrow = line("-4,-72 -56,-77", 1.4) + shape(RED, "-64,-78! -54,-82! -55,-72!")
    return layers(
        turned(GOLD, "0,250 14,250! 9,280 16,312 48,332! 0,338", 9),
        turned(RED, "0,330 48,327! 58,338 58,350! 0,354", 10),
        beads(GOLD, "-50,342 0,345 50,342", 3.4, 7.5),
        paired(folds("3,296 8,314 22,330", 3)),
        turned(BLUE, "0,274 16,277 22,285 16,293 0,296", 7),
        turned(GOLD, "0,186 72,186! 66,214 46,244 18,260! 0,262", 12),
        turned(RED, "0,198 70,195! 64,219! 0,226", 12),
        strewn("coin", 0.34, (-44, 209), (0, 212), (44, 209)),
        paired(gouge("8,230 7,246 4,260|24,229 20,244 11,259|42,226 33,243 18,257", 2)),
        turned(SKY, "0,174 50,177 73,185 50,193 0,196"),
        braid(BLUE, WHITE, "-73,186 -46,194 0,197 46,194 73,186", 5),
        moved(fine(cupid(blindfolded=True) + bow + arrow, 1), 2, 186, 1.22),
    )


def aces() -> dict[str, str]:
    crown = moved(fine(leafy_crown(RED), 0.8), 104, 166, 1.9)
    return {
        "AD": layers(
            place("posy", 100, 70, 1.4),
            place("posy", 100, HEIGHT - 70, 1.4),
            moved(star(GOLD, 24, 70, 82), 100, MIDDLE),
            fine(place("coin", 100, MIDDLE, 2.25), 0.7),
        ),
        "AC": moved(_fountain(), 100, 0),
        "AS": layers(
            moved(sprays(), 100, 236),
            fine(place("sword", 100, 186, 2.3), 0.7),
            crown,
            moved(grasp(RED, WHITE), 100, 292),
        ),
        "AB": layers(
            moved(sprays(), 100, 186),
            fine(stretched("baton", 100, 192, 2.7, 2.35), 0.7),
            scroll(200, "VINCERAI", size=21),
            moved(grasp(BLUE, GOLD), 100, 290),
        ),
    }
