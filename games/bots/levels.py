"""Ask a level for its move, whatever the game."""

import random

from games.bots.catalogue import BOTS
from games.bots.players import Estimate, Players, SeatView

LEVELS = ("novice", "club", "master")
YARDSTICKS = ("random", "greedy")
LADDER = (
    *("tartaglia", "arlecchino", "novice", "pantalone"),
    *("capitano", "club", "colombina", "master"),
)
"""The three levels, with the characters below and between them. Each beats the one before."""
SEARCHING_LEVEL = "master"
SEARCHING_LEVELS = ("colombina", SEARCHING_LEVEL)
DEFAULT_BUDGET = 0.2
STALLED_DEALS = 30
"""Under some rules computers never score. Such a match ends after this many scoreless deals."""


def players_of(game: str) -> Players:
    if game not in BOTS:
        raise ValueError(f"Unknown game {game!r}: choose from {', '.join(BOTS)}.")
    return BOTS[game]


def choose(view: SeatView, level: str, seed: int = 0, budget: float = DEFAULT_BUDGET) -> str:
    """The level's move. The same view, seed and budget always give the same move."""
    if level not in LADDER + YARDSTICKS:
        raise ValueError(f"Unknown level {level!r}: choose from {', '.join(LADDER + YARDSTICKS)}.")
    legal = _legal(view)
    if len(legal) == 1:
        return legal[0]
    if level == "random":
        return _seeded_random(view, seed).choice(legal)
    return players_of(view["game"]).PLAYERS[level](view, _seeded_random(view, seed), budget)


def weigh(view: SeatView, seed: int = 0, budget: float = DEFAULT_BUDGET) -> list[Estimate]:
    """What `master` thinks of every legal move, best first."""
    _legal(view)
    estimates = players_of(view["game"]).weigh(view, _seeded_random(view, seed), budget)
    return sorted(estimates, key=lambda estimate: -estimate.value)


def _legal(view: SeatView) -> list[str]:
    if not view["legal"]:
        raise ValueError("The view has no legal move: it is not this seat's turn.")
    return list(view["legal"])


def _seeded_random(view: SeatView, seed: int) -> random.Random:
    # The position is mixed in, or one seed for a whole match would roll the same dice every turn.
    cards = ",".join([*sorted(view["hand"]), "|", *sorted(view["table"])])
    return random.Random(f"{seed}|{len(view['moves'])}|{cards}")
