"""The colours and size of the Piacentine."""

from art.pen.sketch import Palette
from games.table.decks import DECKS

HEIGHT = DECKS["piacentine"].height
MIDDLE = HEIGHT / 2

PALETTE = Palette(
    {
        "paper": "#fdf8ea",
        "ink": "#2a1c16",
        "white": "#fffdf6",
        "red": "#cf2f27",
        "wine": "#8f1e22",
        "gold": "#f5c230",
        "ochre": "#d98d1c",
        "green": "#35893f",
        "lime": "#9cc04c",
        "blue": "#28609f",
        "sky": "#a5cde4",
        "skin": "#f8d5b0",
        "blush": "#e8634a55",
        "brown": "#7c4523",
        "bay": "#bd7438",
        "grey": "#d5d2ca",
        "sable": "#45342e",
        "shade": "#2a100a38",
        "light": "#ffffff66",
    },
    weight=1.4,
)
