"""Scopa's move notation, and what a card may take."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from games.engine.cards import (
    DECK_40,
    RANKS_40,
    Card,
    Cards,
    compact,
    parse_cards,
    rank,
    spell_cards,
)
from games.engine.errors import BadMove
from games.engine.game import SeatView
from games.engine.messages import gettext_noop
from games.engine.scopa.variant import ScopaVariant

ACCUSA = "accusa"
VALUE = {card: RANKS_40.index(rank(card)) + 1 for card in DECK_40}


class Play(NamedTuple):
    card: Card
    takes: Cards = ()

    def __str__(self) -> str:
        return f"{self.card}:{spell_cards(self.takes)}" if self.takes else self.card


@lru_cache(maxsize=4096)
def parse_play(text: str) -> Play:
    played, colon, taken = compact(text).partition(":")
    cards = parse_cards(played)
    if len(cards) > 1:
        raise BadMove(gettext_noop("That is not a move: only one card is played at a time."))
    return Play(cards[0], parse_cards(taken) if colon else ())


class Duty(StrEnum):
    """The step of the rules that decides what a card takes."""

    SWEEP = "sweep"
    SAME = "same"
    SUM = "sum"
    FEWEST = "fewest"
    NOTHING = "nothing"


def captures(rules: ScopaVariant, table: Sequence[Card], card: Card) -> tuple[Duty, list[Cards]]:
    """Each set of table cards that `card` may take, and why. Laying it down is the empty set."""
    value = VALUE[card]
    if same := [(other,) for other in table if VALUE[other] == value]:
        return Duty.SAME, list(same)
    if value == 1 and rules.asso != "no" and table:
        return Duty.SWEEP, [tuple(table)]
    sums = [] if rules.single_captures else _sums([c for c in table if VALUE[c] < value], value)
    if not sums:
        return Duty.NOTHING, [()]
    if rules.fewest_cards:
        fewest = min(map(len, sums))
        if any(len(cards) > fewest for cards in sums):
            return Duty.FEWEST, [cards for cards in sums if len(cards) == fewest]
    return Duty.SUM, sums


class Effect(NamedTuple):
    won: Cards
    """What goes to the player's pile, the played card first."""
    table: Cards
    """As the play leaves it."""
    scopa: bool


def effect(rules: ScopaVariant, table: Sequence[Card], play: Play, *, last: bool = False) -> Effect:
    """What a legal play wins, and whether it is a scopa. `last` is the deal's very last card."""
    card, takes = play
    takes_itself = not table and VALUE[card] == 1 and rules.ace_takes_itself != "no"
    if not (takes or takes_itself):
        return Effect((), (*table, card), scopa=False)
    left = tuple(other for other in table if other not in takes)
    counts = not left and (rules.last_scopa or not last)
    return Effect((card, *takes), left, scopa=counts and _clearing_scores(rules, play))


def _clearing_scores(rules: ScopaVariant, play: Play) -> bool:
    if VALUE[play.card] != 1:
        return rules.scopa
    if not play.takes:
        return rules.ace_takes_itself == "scopa"
    took_an_ace = VALUE[play.takes[0]] == 1
    return rules.asso == "sbarazzino" or (rules.scopa and took_an_ace)


def effects(rules: ScopaVariant, view: SeatView) -> list[tuple[int, Play, Effect]]:
    """Each card played so far in a view's deal: the seat, the play, and what it did."""
    made = [(each["seat"], each["move"]) for each in view["moves"] if each["move"] != ACCUSA]
    table, found = tuple(view["opening"]), []
    for number, (seat, move) in enumerate(made, 1):
        play, is_last = parse_play(move), number == len(DECK_40) - len(view["opening"])
        found.append((seat, play, effect(rules, table, play, last=is_last)))
        table = found[-1][2].table
    return found


# A position's moves are asked for once to show them, and again to check the one that is made.
@lru_cache(maxsize=1024)
def plays(rules: ScopaVariant, table: Cards, hand: Cards) -> tuple[str, ...]:
    return tuple(
        str(Play(card, takes)) for card in hand for takes in captures(rules, table, card)[1]
    )


def _sums(cards: list[Card], total: int) -> list[Cards]:
    partial: list[tuple[int, Cards]] = [(0, ())]
    for card in cards:
        value = VALUE[card]
        partial += [(s + value, (*taken, card)) for s, taken in partial if s + value <= total]
    return [taken for s, taken in partial if s == total]


def accusa_points(hand: Sequence[Card]) -> int:
    """What declaring this hand is worth; 0 if it cannot be declared."""
    if len(hand) != 3:
        return 0
    values = [VALUE[card] for card in hand]
    ranks = len(set(values))
    if ranks == 1:
        return 7
    if sum(values) > 9:
        return 0
    return 3 if ranks == 2 else 2
