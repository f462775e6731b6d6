"""Why one move is better than another: facts about a seat view, as data."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, Protocol

from games.engine import SeatView
from games.registry import game_named

Reason = dict[str, Any]
"""A `kind`, and the cards and numbers that its sentence needs."""

GENERAL = "general"
MOST_REASONS = 2


class Reasoner(Protocol):
    def least_mistake(self, view: SeatView) -> float:
        """The smallest cost that is worth a player's attention, in the unit of `weigh`."""

    def find(self, view: SeatView, played: str, better: str) -> Iterator[Reason]:
        """Every reason for the better move, the strongest first."""


class _NoReasons:
    def least_mistake(self, view: SeatView) -> float:
        return 0.3

    def find(self, view: SeatView, played: str, better: str) -> Iterator[Reason]:
        return iter(())


def reasoner(game: str) -> Reasoner:
    coach = game_named(game).coach
    return coach.reasoner if coach else _NoReasons()


def explain(view: SeatView, played: str, better: str) -> list[Reason]:
    found = reasoner(view["game"]).find(view, played, better)
    return list(islice(found, MOST_REASONS)) or [{"kind": GENERAL}]
