"""The size of the Sarde, and the inks that they use in place of the common ones."""

from art.parts.inks import BLUE, GOLD, GREEN, PAPER, RED
from games.table.decks import DECKS

HEIGHT = DECKS["sarde"].height
MIDDLE = HEIGHT / 2

INKS = {PAPER: "#fffbef", RED: "#c62d3a", GREEN: "#2e8560", BLUE: "#3f63ad", GOLD: "#f2b632"}
