"""The size of the Trevisane, and the few colours of a stencilled woodcut."""

from art.pen.sketch import Palette
from games.table.decks import DECKS

HEIGHT = DECKS["trevisane"].height
MIDDLE = HEIGHT / 2

PALETTE = Palette(
    {
        "paper": "#fcf6e4",
        "ink": "#191519",
        "black": "#26222a",
        "white": "#fffdf5",
        "red": "#d3281f",
        "gold": "#f7c81e",
        "blue": "#1d55a6",
        "sky": "#8fc3e6",
        "green": "#2c8453",
        "bay": "#c47f3e",
        "steel": "#b4bfcc",
        "skin": "#fde6cc",
        "blush": "#e5443055",
    },
    weight=1.7,
)
