"""What a game adds to the statistics that every game has."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from games.registry import Template, game_named
from stats.figures import Figures


@dataclass(frozen=True, slots=True)
class GameStats:
    details: Callable[[Figures], dict[str, Any]] = lambda figures: {}
    """Plain values, for the game's partial and for data.json."""
    template: Template | None = None
    targets: tuple[int, ...] = ()
    """The tabs that are always there. A game that has some has a rule `target`, and a Top 5."""
    columns: tuple[str, ...] = ()
    """The tallies that go into the CSV."""


def stats_of(game: str) -> GameStats:
    return game_named(game).stats or GameStats()
