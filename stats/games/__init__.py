"""Each game's own statistics: a module of its name here, and `stats/<game>/figures.html`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from core.parts import own_module
from stats.figures import Figures


@dataclass(frozen=True, slots=True)
class GameStats:
    details: Callable[[Figures], dict[str, Any]] = lambda figures: {}
    """Plain values, for the game's partial and for data.json."""
    targets: tuple[int, ...] = ()
    """The tabs that are always there. A game that has some has a rule `target`, and a Top 5."""
    columns: tuple[str, ...] = ()
    """The tallies that go into the CSV."""


def stats_of(game: str) -> GameStats:
    """A game with no module still has its wins, its streaks and its form."""
    module = own_module(game, __name__)
    return module.STATS if module else GameStats()
