import random

import pytest

from games.bots.background import prepare
from games.engine import BadRules
from games.engine.cards import DECK_40
from games.engine.scopa.rules import ScopaRules

CHOICES = {
    "deal_limit": [0, 0, 0, 1, 4],
    "deal": ["three", "three", "three", "scopone", "scientifico"],
    "target": [1, 5, 11, 31],
    "carte": ["no", "most", "each"],
    "napula": ["no", "semplice", "scala", "napoleone"],
    "accuse": ["no", "manual", "auto"],
    "asso": ["no", "piglia_tutto", "sbarazzino"],
    "ace_takes_itself": ["no", "yes", "scopa"],
}


@pytest.fixture(autouse=True, scope="session")
def _compiled():
    prepare("scopa")


@pytest.fixture
def any_table():
    """Rules, a number of seats and the totals so far, from a seed."""

    def draw(seed):
        rng = random.Random(seed)
        while True:
            options = {k: rng.choice(CHOICES.get(k, [False, True])) for k in ScopaRules.options()}
            try:
                rules = ScopaRules(**options)
            except BadRules:
                continue
            seats = rng.choice(rules.seat_counts())
            totals = tuple(rng.randrange(rules.target) for _ in rules.opening_scores(seats))
            return rules, seats, totals

    return draw


@pytest.fixture
def opening():
    """The first position of a two-player deal, in which seat 0 leads."""

    def deal(hand, table, other="", totals=(0, 0), **options):
        hand, table, other = hand.split(), table.split(), other.split()
        rest = [card for card in reversed(DECK_40) if card not in hand + table + other]
        other = other or [rest.pop(0) for _ in range(3)]
        return ScopaRules(**options).start(2, 1, totals, hand + other + table + rest)

    return deal
