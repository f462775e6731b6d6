"""Each game's computer players. A new game's are added here."""

from games.bots import petrangola, scopa
from games.bots.players import Players

BOTS: dict[str, Players] = {"scopa": scopa, "petrangola": petrangola}
