"""What cards add up to: alone, in a hand that is declared, and on the opening table."""

from collections.abc import Sequence
from itertools import combinations, product

from games.engine.cards import DECK_40, RANKS_40, Card, rank

VALUE = {card: RANKS_40.index(rank(card)) + 1 for card in DECK_40}
FIFTEEN = 15
MATTA = "7C"
"""In Cirulla's accuse and opening bonus, it stands for any value."""

# For three of a kind, a low hand with a pair, and any other low hand.
_ACCUSE = {"classic": (7, 3, 2), "cirulla": (10, 3, 3)}
_LOW_HAND = 9


def total(cards: Sequence[Card]) -> int:
    return sum(VALUE[card] for card in cards)


def _readings(cards: Sequence[Card], *, wild: bool) -> list[tuple[int, ...]]:
    """Each set of values that the cards may be given."""
    return list(product(*(range(1, 11) if wild and c == MATTA else [VALUE[c]] for c in cards)))


def accusa_points(hand: Sequence[Card], scale: str = "classic") -> int:
    """What declaring this hand is worth; 0 if it cannot be declared."""
    if len(hand) != 3:
        return 0
    return max(
        _ACCUSE[scale][len(set(values)) - 1]
        if len(set(values)) == 1 or sum(values) <= _LOW_HAND
        else 0
        for values in _readings(hand, wild=scale == "cirulla")
    )


def opening_scope(bonus: str, opening: Sequence[Card]) -> int:
    """The scope that the dealer makes by taking the opening cards; 0 if they stay."""
    if bonus == "no":
        return 0
    totals = {sum(values) for values in _readings(opening, wild=bonus == "cirulla")}
    splits = bonus == "cirulla" or any(total(two) == FIFTEEN for two in combinations(opening, 2))
    return 2 if 2 * FIFTEEN in totals and splits else int(FIFTEEN in totals)
