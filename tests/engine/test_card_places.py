"""In Scopa and Petrangola, each card has one place, and views name only those shown to all."""

import random

import pytest

from games.engine import steps
from tests.support.games import cards_named, random_record, random_rules


def face_up(position):
    """Every card that this position shows to all."""
    declared = [card for accusa in getattr(position, "accuse", ()) for card in accusa.cards]
    shown_down = [card for hand in position.hands for card in hand if position.turn is None]
    piled = [card for pile in getattr(position, "piles", ()) for card in pile]
    return {*position.table, *piled, *declared, *shown_down}


def all_cards(position):
    places = (*position.hands, position.table, position.stock, *getattr(position, "piles", ()))
    return sorted(card for place in places for card in place)


@pytest.mark.parametrize("game", ["scopa", "petrangola"])
@pytest.mark.parametrize("seed", range(40))
def test_random_play_under_random_rules(game, seed):
    rng = random.Random(seed)
    rules, seats = random_rules(rng, game)
    seen = set()
    for _, position, _move, _outcome in steps(random_record(rng, rules, seats, deals=2)):
        assert all_cards(position) == sorted(rules.cards())
        seen = (seen if position.moves() else set()) | face_up(position)
        assert cards_named(position.view(None)) <= seen
