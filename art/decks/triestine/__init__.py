"""The Triestine: curved swords, courts named on a band, and a proverb on every ace."""

from art.decks.triestine import courts
from art.decks.triestine.palette import HEIGHT, INKS
from art.decks.triestine.signs import SIGNS
from art.parts.backs import tiled
from art.parts.busts import double_headed
from art.parts.hats import arched_crown
from art.parts.inks import BLUE, BROWN, GOLD, GREEN, NAVY, RED, SKY, WHITE, WINE
from art.parts.ornaments import LILY, grasp, scroll, sprays
from art.parts.packs import pack
from art.parts.pips import coins, cups
from art.parts.weaving import Weave
from art.pen.brushes import band, disc, fine, line, panel
from art.pen.placing import layers, moved, paired, place, stretched
from art.pen.woodcut import INK
from art.sprite import Drawing

_MOTIF = line("-12,-3 -6,-8 0,-3 6,-8 12,-3|-12,9 -6,4 0,9 6,4 12,9", 1.8, SKY)
_VINE = layers(
    band(BROWN, "56,-44 74,-50 81,-30 72,-4 62,16 60,36", 2.6),
    place("leaf", 62, 26, 1, 50),
    place("leaf", 60, 30, 1, -70),
    fine(
        layers(
            disc(WINE, 60 + 9 * i - 4.5 * n, 76 - 8 * n, 5.2)
            for n in range(4)
            for i in range(n + 1)
        ),
        0.9,
    ),
    line("60,36 60,48", 2, BROWN),
)
_PROVERBS = {
    "D": ("SON GLI AMICI MOLTO RARI", "QUANDO NON SI HA DANARI"),
    "C": ("UNA COPPA DI BUON VIN", "FA CORAGGIO, FA MORBIN"),
    "S": ("IL GIUOCO DELLA SPADA", "A MOLTI NON AGGRADA"),
    "B": ("MOLTE VOLTE LE GIUOCATE", "VAN FINIRE A BASTONATE"),
}


def _aces() -> dict[str, str]:
    boughs = moved(sprays(), 100, 206)
    pictures = {
        "D": layers(
            moved(sprays(1.05), 100, 272),
            moved(fine(arched_crown(RED), 0.8), 100, 124, 2.2),
            fine(place("coin", 100, 172, 2.2), 0.7),
        ),
        "C": moved(paired(_VINE), 100, 160)
        + fine(place("cup", 100, 164, 2.55), 0.6)
        + moved(LILY, 100, 62, 1.5),
        "S": boughs
        + fine(place("sword", 100, 160, 1.95), 0.7)
        + moved(grasp(GREEN, WHITE), 100, 244, 0.98),
        "B": boughs
        + fine(stretched("baton", 100, 164, 2.4, 1.95), 0.7)
        + moved(grasp(BLUE, WHITE), 100, 250, 0.98),
    }
    return {
        f"A{suit}": picture + scroll(324, *_PROVERBS[suit]) for suit, picture in pictures.items()
    }


def draw() -> Drawing:
    halves, figures = double_headed(courts.halves(), HEIGHT)
    tiles, back = tiled(HEIGHT, NAVY, WHITE, _MOTIF)
    posy = place("posy", 0, 0, 0.8)
    woven = Weave(HEIGHT, BLUE, (GREEN, RED), GOLD, INK, odd_sword=1.45).cards()
    faces = _aces() | coins(HEIGHT, posy) | cups(HEIGHT, posy) | woven | figures
    framed = {name: face + panel(HEIGHT, 8, 5, "none", INK) for name, face in faces.items()}
    return pack(HEIGHT, SIGNS | halves | tiles, framed, back, "KS").reinked(INKS)
