"""Petrangola's move notation."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from games.engine.cards import Card, Cards, compact, parse_cards, spell_cards
from games.engine.errors import BadMove
from games.engine.messages import gettext_noop

KNOCK = "knock"
LEAVE = "leave"


class Swap(NamedTuple):
    gives: Cards
    takes: Cards

    def __str__(self) -> str:
        return f"{spell_cards(self.gives)}>{spell_cards(self.takes)}"

    def apply(self, hand: Sequence[Card], table: Sequence[Card]) -> tuple[Cards, Cards]:
        """The hand and the table afterwards. Cards that stay keep their places."""
        other = dict(zip(self.gives + self.takes, self.takes + self.gives, strict=True))
        return tuple(other.get(c, c) for c in hand), tuple(other.get(c, c) for c in table)


@lru_cache(maxsize=4096)
def parse_swap(text: str) -> Swap:
    given, arrow, taken = compact(text).partition(">")
    if not arrow:
        raise BadMove(gettext_noop("That is not a move: knock, leave or swap cards."))
    swap = Swap(parse_cards(given), parse_cards(taken))
    if len(swap.gives) != len(swap.takes) or len(swap.gives) > 3:
        raise BadMove(gettext_noop("That is not a move: give up to three cards, and take as many."))
    return swap


def swaps(hand: Sequence[Card], table: Sequence[Card]) -> list[Swap]:
    return [
        Swap(gives, takes)
        for size in (1, 2, 3)
        for gives in combinations(hand, size)
        for takes in combinations(table, size)
    ]
