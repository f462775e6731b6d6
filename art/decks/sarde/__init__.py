"""The Sarde, closest to the Spanish pack: every card is numbered, the courts 10, 11 and 12."""

from art.decks.sarde.courts import courts
from art.decks.sarde.palette import HEIGHT, INKS
from art.decks.sarde.signs import SIGNS
from art.parts.backs import tiled
from art.parts.cupid import cupid
from art.parts.hats import arched_crown
from art.parts.inks import RED, SLATE, WHITE
from art.parts.ornaments import BOW, FLOWER, lettering, sprays
from art.parts.packs import pack
from art.parts.pips import coins, crossed, cups, ranks
from art.pen.brushes import band, fine, line, tint
from art.pen.placing import layers, moved, paired, place, stretched
from art.sprite import WIDTH, Drawing

_NUMBERS = {"A": "1", "J": "10", "Q": "11", "K": "12"}
_BREAKS = {"D": 0, "C": 1, "S": 2, "B": 3}
_MOTIF = line("-12,0! 0,-11! 12,0! 0,11! -12,0!", 2, WHITE) + tint(RED, "0,-6! 6,0! 0,6! -6,0!")


def _border(name: str) -> str:
    """As in Spain, the breaks in the frame tell the suit."""
    rank, suit = name[0], name[1]
    pieces = _BREAKS[suit] + 1
    length = round((184 - 12 * (pieces - 1)) / pieces, 1)
    top = "M8 8" + "m12 0".join([f"h{length:g}"] * pieces)
    number = _NUMBERS.get(rank, rank)
    half = line(f"{top}V{HEIGHT - 8}", 1.2) + lettering(
        number, 13 + 5 * len(number), 28, 19, 10 * len(number)
    )
    return half + moved(half, WIDTH, HEIGHT, turn=180)


def _aces() -> dict[str, str]:
    drape = band(RED, "0,0 30,-8 52,4 66,-2 72,14", 7)
    boy = fine(cupid(blindfolded=False), 1)
    return {
        "AD": layers(
            moved(sprays(0.95), 100, 272),
            moved(paired(drape), 100, 84),
            moved(fine(arched_crown(RED), 0.8), 100, 112, 2.1),
            fine(place("coin", 100, 166, 2.3), 0.7),
        ),
        "AC": moved(sprays(0.95), 100, 270) + fine(place("cup", 100, 154, 3.1), 0.55),
        "AS": fine(place("sword", 78, 130, 1.65), 0.8) + moved(boy, 122, 286, 1.12),
        "AB": fine(stretched("baton", 78, 140, 1.7, 1.8, 3), 0.8) + moved(boy, 121, 286, 1.12),
    }


def draw() -> Drawing:
    tiles, back = tiled(HEIGHT, SLATE, WHITE, _MOTIF)
    swords, clubs = ("sword", "sword", "sword"), ("baton", "red-baton", "red-baton")
    faces = _aces() | courts() | coins(HEIGHT) | cups(HEIGHT)
    faces |= ranks("S", swords, HEIGHT) | ranks("B", clubs, HEIGHT)
    faces |= crossed("S", swords, HEIGHT, BOW) | crossed(
        "B", clubs, HEIGHT, moved(FLOWER, 0, 0, 1.1)
    )
    numbered = {name: face + _border(name) for name, face in faces.items()}
    return pack(HEIGHT, SIGNS | tiles, numbered, back, "KD").reinked(INKS)
