"""The size of the Romagnole, and the inks that they use in place of the common ones."""

from art.parts.inks import BLUE, GOLD, GREEN, PAPER, RED
from games.table.decks import DECKS

HEIGHT = DECKS["romagnole"].height
MIDDLE = HEIGHT / 2

INKS = {PAPER: "#fbf1d8", RED: "#c93a2b", GREEN: "#4f8b3b", BLUE: "#3b7ea1", GOLD: "#efb92e"}
