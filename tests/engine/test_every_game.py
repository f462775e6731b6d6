"""What must hold for any game under any rules. A new game is tested here without a change."""

import json
import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from games.engine import GAMES, Record, Shuffle, load_rules, replay, steps
from tests.support.games import cards_named, random_record, random_rules
from tests.third_game.engine import CartaRules


@pytest.fixture(params=[*GAMES, "carta"])
def game(request, monkeypatch):
    """With the toy game, which has no piles and hands of two, so that nothing is assumed."""
    monkeypatch.setitem(GAMES, "carta", CartaRules)
    return request.param


@pytest.mark.parametrize("seed", range(40))
def test_random_play_under_random_rules(game, seed):
    rng = random.Random(seed)
    rules, seats = random_rules(rng, game)
    record = random_record(rng, rules, seats, deals=2)
    seen = set()
    for _, position, move, outcome in steps(record):
        held = [card for hand in position.hands for card in hand]
        assert Counter([*held, *position.table, *position.stock]) <= Counter(rules.cards())
        assert bool(position.legal_moves()) == (position.turn is not None) == (outcome is None)
        assert len(set(position.legal_moves())) == len(position.legal_moves())

        seen = (seen if position.moves() else set()) | cards_named(position.view(None))
        assert Counter([*seen, *position.stock]) <= Counter(rules.cards())
        for seat in (position.turn or 0, rng.randrange(seats)):
            view = position.view(seat)
            assert cards_named(view) <= seen | set(position.hands[seat])
            assert bool(view["legal"]) == (seat == position.turn)

        if move:
            parts = re.split(r"([:>])", move.swapcase())
            scrambled = " ".join(" + ".join(reversed(part.split("+"))) for part in parts)
            assert rules.canonical(scrambled) == move

    assert load_rules(game, rules.as_dict()) == rules
    copy = Record.from_dict(json.loads(json.dumps(record.as_dict())))
    assert copy == record
    assert replay(copy) == replay(replace(record, shuffle=None))


@pytest.mark.parametrize("seed", range(10))
def test_a_view_does_not_change_when_hidden_cards_do(game, seed):
    rng, rules = random.Random(seed), load_rules(game)
    seats = rules.usual_seats()
    deck, scores = (
        Shuffle(rng.randbytes(32), ("",) * seats).deck(rules, 0),
        rules.opening_scores(seats),
    )
    one = rules.start(seats, 1, scores, deck)
    known = {*one.hands[0], *one.table}
    hidden = [card for card in deck if card not in known]
    rng.shuffle(hidden)
    other = rules.start(seats, 1, scores, [c if c in known else hidden.pop() for c in deck])
    assert one.hands[1] != other.hands[1]
    assert one.view(0) == other.view(0)
