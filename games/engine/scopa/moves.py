"""Scopa's move notation, and what a card may take."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from games.engine.cards import DECK_40, Card, Cards, compact, parse_cards, spell_cards
from games.engine.errors import BadMove
from games.engine.game import SeatView
from games.engine.messages import gettext_noop
from games.engine.scopa.values import FIFTEEN, opening_scope
from games.engine.scopa.values import VALUE as VALUE
from games.engine.scopa.values import accusa_points as accusa_points
from games.engine.scopa.variant import ScopaVariant

ACCUSA = "accusa"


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
    FIFTEEN = "fifteen"
    EITHER = "either"
    NOTHING = "nothing"


def captures(rules: ScopaVariant, table: Sequence[Card], card: Card) -> tuple[Duty, list[Cards]]:
    """Each set of table cards that `card` may take, and why. Laying it down is the empty set."""
    if _sweeps(rules, table, card):
        return Duty.SWEEP, [tuple(table)]
    value, by_value = VALUE[card], rules.capture != "fifteen"
    same: list[Cards] = [(other,) for other in table if by_value and VALUE[other] == value]
    may_sum = by_value and not rules.single_captures and (rules.any_sum or not same)
    sums = _sums([other for other in table if VALUE[other] < value], value) if may_sum else []
    fifteens = _sums(table, FIFTEEN - value) if rules.capture != "sum" else []

    choices = [*same, *sums, *fifteens]
    if rules.fewest_cards:
        shortest = [*same, *_shortest(sums), *_shortest(fifteens)]
        if len(shortest) < len(choices):
            return Duty.FEWEST, shortest
    if fifteens:
        return Duty.EITHER if same or sums else Duty.FIFTEEN, choices
    if choices:
        return Duty.SUM if sums else Duty.SAME, choices
    return Duty.NOTHING, [()]


def _sweeps(rules: ScopaVariant, table: Sequence[Card], card: Card) -> bool:
    is_special = VALUE[card] == 1 and rules.asso != "no"
    return is_special and bool(table) and all(VALUE[other] != 1 for other in table)


def _shortest(choices: list[Cards]) -> list[Cards]:
    fewest = min(map(len, choices), default=0)
    return [cards for cards in choices if len(cards) == fewest]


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
    return Effect((card, *takes), left, scopa=counts and _clearing_scores(rules, table, card))


def _clearing_scores(rules: ScopaVariant, table: Sequence[Card], card: Card) -> bool:
    if not table:
        return rules.ace_takes_itself == "scopa"
    if VALUE[card] == 1 and rules.asso == "sbarazzino":
        return True
    return rules.scopa and not _sweeps(rules, table, card)


def first_table(rules: ScopaVariant, opening: Sequence[Card]) -> Cards:
    """What the first player finds: the opening cards, unless the dealer has taken them."""
    return () if opening_scope(rules.opening_bonus, opening) else tuple(opening)


def effects(rules: ScopaVariant, view: SeatView) -> list[tuple[int, Play, Effect]]:
    """Each card played so far in a view's deal: the seat, the play, and what it did."""
    made = [(each["seat"], each["move"]) for each in view["moves"] if each["move"] != ACCUSA]
    table, found = first_table(rules, view["opening"]), []
    for number, (seat, move) in enumerate(made, 1):
        play, is_last = parse_play(move), number == len(DECK_40) - len(view["opening"])
        found.append((seat, play, effect(rules, table, play, last=is_last)))
        table = found[-1][2].table
    return found


def piles(rules: ScopaVariant, view: SeatView) -> list[Cards]:
    """By side, all that has been taken so far in a view's deal."""
    sides = rules.sides(view["seats"])
    taken = [(seat, done.won) for seat, _play, done in effects(rules, view)]
    if not first_table(rules, view["opening"]):
        taken.append((view["dealer"], tuple(view["opening"])))
    taken.append((view["last_taker"] or 0, tuple(view.get("leftover", ()))))
    return [
        tuple(card for seat, cards in taken if sides[seat] == side for card in cards)
        for side in sorted(set(sides))
    ]


# A position's moves are asked for once to show them, and again to check the one that is made.
@lru_cache(maxsize=1024)
def plays(rules: ScopaVariant, table: Cards, hand: Cards) -> tuple[str, ...]:
    return tuple(
        str(Play(card, takes)) for card in hand for takes in captures(rules, table, card)[1]
    )


def _sums(cards: Sequence[Card], total: int) -> list[Cards]:
    partial: list[tuple[int, Cards]] = [(0, ())]
    for card in cards:
        value = VALUE[card]
        partial += [(s + value, (*taken, card)) for s, taken in partial if s + value <= total]
    return [taken for s, taken in partial if s == total]
