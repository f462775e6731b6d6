"""The size of the Bergamasche, and the inks that they use in place of the common ones."""

from art.parts.inks import BLUE, GOLD, GREEN, NAVY, PAPER, RED
from games.table.decks import DECKS

HEIGHT = DECKS["bergamasche"].height
MIDDLE = HEIGHT / 2

INKS = {
    PAPER: "#fdf7e8",
    RED: "#d92f22",
    GREEN: "#2f7550",
    BLUE: "#2a64ad",
    GOLD: "#f8cb2a",
    NAVY: "#2c5490",
}
