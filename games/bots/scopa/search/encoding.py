"""From the seat view's words to the compiled code's numbers."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from . import layout as at
from .bits import Ints

CARDS = tuple(rank + suit for rank in "A234567JQK" for suit in "DCSB")
NUMBERS = {card: number for number, card in enumerate(CARDS)}

_HAND_SIZES = {"three": 3, "scopone": 9, "scientifico": 10}
_OPTIONS = {
    "carte": at.CARTE,
    "denari": at.DENARI,
    "settebello": at.SETTEBELLO_ON,
    "rebello": at.REBELLO_ON,
    "primiera": at.PRIMIERA,
    "primiera_four_suits": at.FOUR_SUITS,
    "scopa": at.SCOPA,
    "napula": at.NAPULA,
    "accuse": at.ACCUSE,
    "asso": at.ASSO,
    "ace_takes_itself": at.ACE_ITSELF,
    "last_scopa": at.LAST_SCOPA,
    "single_captures": at.SINGLE_CAPTURES,
    "fewest_cards": at.FEWEST_CARDS,
    "a_perdere": at.A_PERDERE,
}


def encode_cards(cards: Iterable[str]) -> int:
    return sum(1 << NUMBERS[card] for card in set(cards))


def encode_move(move: str) -> int:
    card, _, taken = move.partition(":")
    return NUMBERS[card] << at.CARD_SHIFT | encode_cards(taken.split("+") if taken else ())


def encode_rules(options: Mapping[str, Any], seats: int) -> Ints:
    """The rules of one deal, without the target and the totals."""
    rules = np.zeros(at.RULES_SIZE, np.int64)
    rules[at.SEATS] = seats
    rules[at.SIDES] = 3 if seats == 3 else 2
    rules[at.HAND_SIZE] = _HAND_SIZES[options["deal"]]
    for key, place in _OPTIONS.items():
        rules[place] = at.CHOICES[key].index(options[key]) if key in at.CHOICES else options[key]
    return rules
