"""Computer players. Each is a function of a seat view, a seed and a budget, so none can peek."""

from games.bots.levels import DEFAULT_BUDGET, LADDER, LEVELS, YARDSTICKS, choose, compare, weigh
from games.bots.players import Contrast, Estimate

__all__ = [
    "DEFAULT_BUDGET",
    "LADDER",
    "LEVELS",
    "YARDSTICKS",
    "Contrast",
    "Estimate",
    "choose",
    "compare",
    "weigh",
]
