"""The players that look at their own hand and the table, and at nothing else."""

import random

from games.bots.petrangola.hands import TRIS, results
from games.bots.petrangola.memory import exchange
from games.bots.players import SeatView

GREEDY_BAR = 27
NOVICE_BARS = (24, 31)
NOVICE_KEEPS = 12
OVERSIGHT = 0.4


def greedy(view: SeatView, rng: random.Random, budget: float) -> str:
    """The yardstick. Of equally good swaps it makes the first in `legal`."""
    strength = results(view)
    if view["knocker"] is None and strength["knock"] >= GREEDY_BAR:
        return "knock"
    if "leave" in view["legal"]:
        return "leave"
    return _best_or_knock(strength)


def novice(view: SeatView, rng: random.Random, budget: float) -> str:
    """Holds out for a fine hand, keeps a poor one as dealer, and overlooks the bigger swaps."""
    strength = results(view)
    if "leave" in view["legal"]:
        return "knock" if strength["knock"] >= NOVICE_KEEPS + rng.randrange(10) else "leave"
    if view["knocker"] is None and strength["knock"] >= rng.randint(*NOVICE_BARS):
        return "knock"
    if rng.random() < OVERSIGHT:
        strength = {
            move: result
            for move, result in strength.items()
            if len(exchange(move)[0]) < 2 and (result < TRIS or move == "knock")
        }
    return _best_or_knock(strength)


def _best_or_knock(strength: dict[str, int]) -> str:
    best = max(strength, key=strength.__getitem__)
    return best if strength[best] > strength["knock"] else "knock"
