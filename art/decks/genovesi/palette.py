"""The size of the Genovesi, and the inks that they use in place of the common ones."""

from art.parts.inks import BLUE, GOLD, GREEN, PAPER, RED
from games.table.decks import DECKS

HEIGHT = DECKS["genovesi"].height
MIDDLE = HEIGHT / 2

INKS = {PAPER: "#fffdf6", RED: "#d1202f", GREEN: "#1f8060", BLUE: "#2b5fa8", GOLD: "#f6c945"}
