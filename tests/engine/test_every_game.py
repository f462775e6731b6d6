"""What must hold for any game under any rules. A new game is tested here without a change."""

import json
import random
import re
from dataclasses import replace

import pytest

from games.engine import GAMES, Record, load_rules, replay, steps
from tests.support.games import random_record, random_rules


def cards_named(view):
    return set(re.findall(r"\b(?:10|[A2-9JQK])[DCSB]\b", json.dumps(view)))


def face_up(position):
    """Every card that this position shows to all."""
    declared = [card for accusa in getattr(position, "accuse", ()) for card in accusa.cards]
    shown_down = [card for hand in position.hands for card in hand if position.turn is None]
    piled = [card for pile in getattr(position, "piles", ()) for card in pile]
    return {*position.table, *piled, *declared, *shown_down}


def all_cards(position):
    places = (*position.hands, position.table, position.stock, *getattr(position, "piles", ()))
    return sorted(card for place in places for card in place)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(40))
def test_random_play_under_random_rules(game, seed):
    rng = random.Random(seed)
    rules, seats = random_rules(rng, game)
    record = random_record(rng, rules, seats, deals=2)
    seen = set()
    for _, position, move, outcome in steps(record):
        assert all_cards(position) == sorted(rules.cards())
        assert bool(position.legal_moves()) == (position.turn is not None) == (outcome is None)
        assert len(set(position.legal_moves())) == len(position.legal_moves())

        seen = (seen if position.moves() else set()) | face_up(position)
        assert cards_named(position.view(None)) <= seen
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


@pytest.mark.parametrize("game", GAMES)
def test_a_view_does_not_change_when_hidden_cards_do(game):
    rules = load_rules(game)
    deck = rules.cards()
    mine_kept = (*deck[:3], *deck[-3:], *deck[6:-3], *deck[3:6])
    one, other = (rules.start(2, 1, rules.opening_scores(2), d) for d in (deck, mine_kept))
    assert one.hands[1] != other.hands[1]
    assert one.view(0) == other.view(0)
