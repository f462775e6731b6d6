"""The size of the Milanesi, and the inks that they use in place of the common ones."""

from art.parts.inks import BLUE, GOLD, GREEN, PAPER, RED
from games.table.decks import DECKS

HEIGHT = DECKS["milanesi"].height
MIDDLE = HEIGHT / 2

INKS = {PAPER: "#faf3e3", RED: "#c42b2b", GREEN: "#6b8a3a", BLUE: "#35507f", GOLD: "#e6ae35"}
