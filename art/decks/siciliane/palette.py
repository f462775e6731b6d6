"""The inks of the Sicilian pack: earthier than the Neapolitan ones."""

from games.table.decks import DECKS

PAPER = "#fff8e6"
WHITE = "#fffdf5"
YELLOW = "#f9d030"
STRAW = "#fbe9a4"
OCHRE = "#dc9a22"
RED = "#cf3f24"
WINE = "#8c2220"
GREEN = "#1f7a48"
MINT = "#7cc37c"
AZURE = "#3f93c2"
PALE_BLUE = "#c3e2ee"
SKIN = "#f7cfa6"
BLUSH = "#ee9c7c"
BROWN = "#80492a"
TAN = "#c98d52"
GREY = "#c5c8cb"
CHARCOAL = "#463f42"

HEIGHT = DECKS["siciliane"].height
