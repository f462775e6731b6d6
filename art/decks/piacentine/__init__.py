"""The Piacentine: framed cards with double-headed courts, red-faced coins and knotty logs."""

from art.decks.piacentine import aces, courts, heads, pips, signs
from art.decks.piacentine.palette import HEIGHT, MIDDLE, PALETTE
from art.pen.placing import place
from art.sprite import WIDTH, Drawing


def draw() -> Drawing:
    parts = signs.parts() | heads.parts()
    pictures = aces.aces() | pips.pips()
    for name, half in courts.halves().items():
        part = f"half-{name}"
        parts[part] = half
        both = place(part, 0, 0) + place(part, WIDTH, HEIGHT, turn=180)
        pictures[name] = both + PALETTE(f"line M8 {MIDDLE}H192")
    frame = f'<rect x="8" y="8" width="184" height="{HEIGHT - 16}" rx="4"/>'
    cards = {
        rank + suit: PALETTE.card(HEIGHT, frame + pictures[rank + suit])
        for suit in "DCSB"
        for rank in "A234567JQK"
    }
    return Drawing(HEIGHT, parts, cards | {"back": PALETTE.card(HEIGHT, aces.back())})
