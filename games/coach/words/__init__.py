"""Moves and reasons in the reader's language, with the names of the reader's deck.

A game may have a module here, found by name.
"""

from collections.abc import Mapping
from typing import NamedTuple, Protocol, cast, runtime_checkable

from core.parts import own_module
from games.coach.reasons import GENERAL, Reason
from games.engine import Rules, SeatView
from games.engine.cards import Card
from games.table.decks import Deck


class Measure(NamedTuple):
    """What a game's prospects are counted in."""

    origin: int
    """Where they stand as the match begins."""
    places: int
    """The decimals that mean something."""
    graph: str
    unit: str
    cost: str
    """With the placeholder `amount`."""


class Words(Protocol):
    @property
    def CORNERS(self) -> Mapping[Card, str]:
        """What a card is worth in this game, if that is not its rank."""

    def measure(self, rules: Rules) -> Measure: ...

    def move(self, move: str, view: SeatView, deck: Deck) -> str: ...

    def situation(self, view: SeatView) -> str:
        """What matters in a position, beside the cards that are drawn."""

    def reason(self, reason: Reason, deck: Deck) -> str: ...


@runtime_checkable
class Explains(Protocol):
    """Words that can also give the reason for a hint."""

    def why(self, move: str, view: SeatView, deck: Deck) -> str: ...


def words_of(game: str) -> Words:
    return cast(Words, own_module(game, __name__) or own_module(GENERAL, __name__))


def say(game: str, reason: Reason, deck: Deck) -> str:
    return words_of(GENERAL if reason["kind"] == GENERAL else game).reason(reason, deck)
