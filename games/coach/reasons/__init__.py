"""Why one move is better than another: facts about a seat view, as data. Free of Django.

A game may have a module here, found by name. Its namesake in `games.coach.words` says the facts.
"""

from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from itertools import islice
from typing import Any, Protocol, cast

from games.engine import SeatView

Reason = dict[str, Any]
"""A `kind`, and the cards and numbers that its sentence needs."""

GENERAL = "general"
MOST_REASONS = 2


class Reasoner(Protocol):
    def least_mistake(self, view: SeatView) -> float:
        """The smallest cost that is worth a player's attention, in the unit of `weigh`."""

    def find(self, view: SeatView, played: str, better: str) -> Iterator[Reason]:
        """All that speaks for the better move, the weightiest first."""


def reasoner(game: str) -> Reasoner:
    name = game if find_spec(f"{__name__}.{game}") else GENERAL
    return cast(Reasoner, import_module(f"{__name__}.{name}"))


def explain(view: SeatView, played: str, better: str) -> list[Reason]:
    found = reasoner(view["game"]).find(view, played, better)
    return list(islice(found, MOST_REASONS)) or [{"kind": GENERAL}]
