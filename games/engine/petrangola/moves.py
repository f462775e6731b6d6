"""Petrangola's move notation."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from games.engine.cards import Card, Cards, compact, parse_cards, spell_cards
from games.engine.errors import BadMove
from games.engine.messages import gettext_noop
from games.engine.petrangola.variant import PetrangolaVariant

KNOCK = "knock"
LEAVE = "leave"


class Swap(NamedTuple):
    gives: Cards
    takes: Cards

    def __str__(self) -> str:
        return f"{spell_cards(self.gives)}>{spell_cards(self.takes)}"

    def apply(self, hand: Sequence[Card], table: Sequence[Card]) -> tuple[Cards, Cards]:
        """The hand and the table afterwards. Cards that stay keep their places."""
        held, laid = list(hand), list(table)
        for given, taken in zip(self.gives, self.takes, strict=True):
            held[held.index(given)], laid[laid.index(taken)] = taken, given
        return tuple(held), tuple(laid)


@lru_cache(maxsize=4096)
def parse_swap(text: str, packs: int = 3) -> Swap:
    """With more than one pack, a swap may name twin cards."""
    given, arrow, taken = compact(text).partition(">")
    if not arrow:
        raise BadMove(gettext_noop("That is not a move: knock, leave or swap cards."))
    swap = Swap(parse_cards(given, packs), parse_cards(taken, packs))
    if len(swap.gives) != len(swap.takes) or len(swap.gives) > 3:
        raise BadMove(gettext_noop("That is not a move: give up to three cards, and take as many."))
    return swap


def swaps(hand: Sequence[Card], table: Sequence[Card]) -> list[Swap]:
    """Swaps that read the same are one, and no card is changed for its twin."""
    found = {
        (tuple(sorted(gives)), tuple(sorted(takes))): Swap(gives, takes)
        for size in (1, 2, 3)
        for gives in combinations(hand, size)
        for takes in combinations(table, size)
        if set(gives).isdisjoint(takes)
    }
    return list(found.values())


def knocks(rules: PetrangolaVariant, move: str) -> bool:
    """Whether a legal move starts the last lap, if nobody has yet."""
    if move in (KNOCK, LEAVE):
        return move == KNOCK
    return rules.swap_all_knocks and len(parse_swap(move).gives) == 3
