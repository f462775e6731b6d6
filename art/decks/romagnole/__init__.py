"""The Romagnole: straight swords and cudgels, full-length courts, and aces in the northern manner."""

from art.decks.romagnole.courts import courts
from art.decks.romagnole.palette import HEIGHT, INKS
from art.decks.romagnole.signs import SIGNS
from art.parts.backs import tiled
from art.parts.hats import leafy_crown, spiked_crown
from art.parts.inks import BLUE, BROWN, GOLD, GREEN, RED, WHITE
from art.parts.ornaments import BOW, FLOWER, LILY, grasp, sprays
from art.parts.packs import pack
from art.parts.pips import coins, crossed, cups, ranks
from art.pen.brushes import band, braid, disc, fine, panel, shape, star, turned
from art.pen.placing import layers, moved, paired, place, stretched
from art.pen.woodcut import INK, gouge
from art.sprite import Drawing

_MOTIF = fine(star(WHITE, 6, 5, 10.5, petals=True) + disc(GOLD, 0, 0, 3), 0.5)


def _font() -> str:
    """A covered cup, like a baptistery."""
    arch = shape(WHITE, "-9,22! -9,-10 0,-22! 9,-10 9,22!", 5)
    return layers(
        turned(GOLD, "0,216 14,216! 9,254 18,280 50,296! 0,302", 9),
        turned(BLUE, "0,296! 24,296! 54,291! 58,306! 26,313! 0,313!", 10),
        turned(RED, "0,240 15,243 21,251 15,259 0,262", 7),
        turned(GOLD, "0,184 62,180! 48,208 16,226! 0,228", 10),
        paired(gouge("8,192 7,208 4,226|26,190 21,208 11,224|44,188 34,206 17,222", 2)),
        turned(RED, "0,120! 60,114! 60,180! 22,188! 0,188!", 9),
        turned(BLUE, "0,120! 22,120! 22,188! 0,188!", 6),
        moved(arch, 0, 157, 1.1),
        paired(moved(arch, 41, 153)),
        band(GOLD, "-62,180! -22,188! 22,188! 62,180!", 5),
        turned(GREEN, "0,44 7,48 22,86 64,110! 22,120! 0,120!", 12),
        turned(GOLD, "0,48! 8,88 20,118! 0,120!", 5),
        braid(GOLD, RED, "-64,112! -22,121! 22,121! 64,112!", 7),
        moved(LILY, 0, 42, 1.2),
    )


def _aces() -> dict[str, str]:
    crown = moved(fine(spiked_crown(RED), 0.8), 100, 136, 1.8)
    return {
        "AD": layers(
            moved(sprays(0.95), 100, 286),
            moved(fine(leafy_crown(RED), 0.8), 100, 122, 2.2),
            fine(place("coin", 100, 172, 2.35), 0.7),
        ),
        "AC": moved(_font(), 100, 0),
        "AS": moved(sprays(), 100, 210)
        + fine(place("sword", 100, 166, 2.15), 0.7)
        + crown
        + moved(grasp(BLUE, WHITE), 100, 266),
        "AB": moved(sprays(), 100, 216)
        + fine(stretched("baton", 100, 168, 2.4, 2.15), 0.7)
        + moved(grasp(RED, WHITE), 100, 256),
    }


def draw() -> Drawing:
    tiles, back = tiled(HEIGHT, BROWN, WHITE, _MOTIF)
    swords, cudgels = ("sword", "sword", "sword"), ("baton", "gold-baton", "baton")
    faces = _aces() | courts() | coins(HEIGHT, moved(FLOWER, 0, 0, 0.9)) | cups(HEIGHT, FLOWER)
    faces |= ranks("S", swords, HEIGHT) | ranks("B", cudgels, HEIGHT)
    faces |= crossed("S", swords, HEIGHT, BOW) | crossed("B", cudgels, HEIGHT, BOW)
    framed = {name: face + panel(HEIGHT, 8, 0, "none", INK) for name, face in faces.items()}
    return pack(HEIGHT, SIGNS | tiles, framed, back, "JS").reinked(INKS)
