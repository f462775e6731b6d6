"""Toscane: 40 French-suited cards with no indices and full-length Renaissance courts."""

from art.decks.toscane import courts, ornament
from art.decks.toscane.arms import HANDS
from art.decks.toscane.heads import FACES
from art.decks.toscane.palette import PAPER
from art.decks.toscane.signs import sign
from art.parts.french import pip_spots
from art.pen.brushes import panel
from art.pen.placing import place
from art.pen.woodcut import INK
from art.sprite import SUITS, Drawing
from games.table.decks import DECKS

HEIGHT = DECKS["toscane"].height
MIDDLE = HEIGHT / 2
RANKS = "A234567JQK"


def picture(rank: str, suit: str) -> str:
    if rank == "A":
        return place("wreath", 100, MIDDLE) + place(suit, 100, MIDDLE, 0.98)
    if rank in "JQK":
        ground = place(f"scene{rank}", 0, 0)
        return ground + courts.figure(rank + suit) + place(suit, 164, 36, 0.45)
    count = int(rank)
    size = 0.7 if count < 4 else 0.55 if count < 6 else 0.52 if count < 7 else 0.47
    # The corner pips sit low, clear of the value that a page may lay on the top left.
    reach = 88 if count < 4 else 65
    return "".join(
        place(suit, 100 + 44 * x, MIDDLE + reach * y, size, 180 if y > 0 else 0)
        for x, y in pip_spots(count)
    )


def draw() -> Drawing:
    paper = panel(HEIGHT, 0, 12, PAPER)
    frame = panel(HEIGHT, 9, 0, "none", INK)
    parts = {
        **ornament.PARTS,
        **FACES,
        **HANDS,
        **{suit: sign(suit) for suit in SUITS},
        "wreath": ornament.wreath(),
        "sceneJ": ornament.lawn(),
        "sceneQ": ornament.terrace(),
        "sceneK": ornament.niche(),
    }
    faces = {rank + suit: paper + picture(rank, suit) + frame for suit in SUITS for rank in RANKS}
    return Drawing(HEIGHT, parts, {**faces, "back": paper + ornament.back(HEIGHT)})
