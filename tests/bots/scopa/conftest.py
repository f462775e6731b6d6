import random

import pytest

from games.bots.background import prepare
from games.engine import BadRules
from games.engine.cards import DECK_40
from games.engine.scopa.rules import ScopaRules
from games.engine.scopa.values import VALUE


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

    def deal(seats, **options):
        even = [card for card in DECK_40 if VALUE[card] % 2 == 0]
        odd = sorted(set(DECK_40) - set(even), key=lambda card: (VALUE[card], card))
        rules, deck = ScopaRules(capture="fifteen", **options), []
        for first in range(0, 36, 3 * seats):
            turns = (even[4:] + odd)[first : first + 3 * seats]
            deck += [card for seat in range(seats) for card in turns[seat::seats]]
            deck += even[:4] if not first else []
        found = [rules.start(seats, seats - 1, rules.opening_scores(seats), deck)]
        for card in even[4:]:
            found.append(found[-1].play(card))
        return found

    return deal
