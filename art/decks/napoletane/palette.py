"""The inks of the Neapolitan pack."""

from games.table.decks import DECKS

PAPER = "#fffaee"
WHITE = "#fffdf7"
GOLD = "#f7c21e"
PALE_GOLD = "#ffe585"
AMBER = "#de8a14"
RED = "#d42a22"
WINE = "#931a1c"
GREEN = "#2b8f47"
LIME = "#93c24a"
BLUE = "#2767b3"
SKY = "#a3d0ef"
NAVY = "#173a70"
SKIN = "#fbd8b8"
BLUSH = "#f3a68d"
LIPS = "#d9604e"
BROWN = "#7b4522"
CHESTNUT = "#c47a3c"
GREY = "#d9d6cf"
SLATE = "#57525a"

HEIGHT = DECKS["napoletane"].height
