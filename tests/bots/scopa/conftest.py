import random

import pytest

from benchmarks.crowded import crowding
from games.bots.background import prepare
from games.engine import BadRules
from games.engine.cards import DECK_40
from games.engine.scopa.rules import ScopaRules


def draw_value(option, rng):
    """Any value that the engine declares. Numbers are mostly low, so that matches end."""
    if option.choices:
        return rng.choice(option.choices).value
    return rng.choice(option.numbers[: rng.choice([1, 1, 12, 40])])


@pytest.fixture(autouse=True, scope="session")
def _compiled():
    prepare("scopa")


@pytest.fixture
def any_table():
    """Rules, a number of seats and the totals so far, from a seed."""

    def draw(seed):
        rng = random.Random(seed)
        while True:
            options = {key: draw_value(each, rng) for key, each in ScopaRules.options().items()}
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


@pytest.fixture
def crowded():
    """The positions of a deal of fifteens, up to where all twenty even cards lie on the table."""
    return lambda seats, **options: crowding(ScopaRules(capture="fifteen", **options), seats)
