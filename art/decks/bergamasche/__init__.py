"""The Bergamasche: red coins, curved swords, and double-headed courts with no line between."""

from art.decks.bergamasche import aces, courts
from art.decks.bergamasche.palette import HEIGHT, INKS
from art.decks.bergamasche.signs import SIGNS
from art.parts.backs import tiled
from art.parts.busts import double_headed
from art.parts.inks import BLUE, GOLD, NAVY, RED
from art.parts.inks import SKY as SKY
from art.parts.packs import pack
from art.parts.pips import coins, cups
from art.parts.weaving import Weave
from art.pen.brushes import tint
from art.pen.placing import place
from art.pen.woodcut import INK
from art.sprite import Drawing

_MOTIF = tint(GOLD, "0,-12! 12,0! 0,12! -12,0!") + tint(INK, "0,-6! 6,0! 0,6! -6,0!")


def draw() -> Drawing:
    halves, figures = double_headed(courts.halves(), HEIGHT)
    tiles, back = tiled(HEIGHT, RED, GOLD, _MOTIF)
    posy = place("posy", 0, 0, 1, 90)
    woven = Weave(HEIGHT, NAVY, (RED, BLUE), GOLD, RED, odd_sword=1.45).cards()
    faces = aces.aces() | coins(HEIGHT, posy) | cups(HEIGHT, posy) | woven | figures
    return pack(HEIGHT, SIGNS | halves | tiles, faces, back, "AC").reinked(INKS)
