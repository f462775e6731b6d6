import random
from itertools import combinations_with_replacement

import numpy as np
import pytest

from games.bots.petrangola import compiled, sampling, search
from games.bots.petrangola.hands import strength
from games.engine import load_rules
from games.engine.petrangola.hands import worth
from tests.support.games import random_rules


@pytest.mark.parametrize("deck", [40, 52])
@pytest.mark.parametrize("ace_low", [False, True])
def test_every_hand_ranks_as_in_the_engine(deck, ace_low):
    rules = load_rules("petrangola", {"deck": deck, "ace_low": ace_low, "packs": 3})
    table, number = search.strengths(rules), search.numbers(rules)
    pairs = {
        (worth(rules, hand), int(table[tuple(number[card] for card in hand)]))
        for hand in combinations_with_replacement(number, 3)
    }
    in_order = [compiled_strength for _, compiled_strength in sorted(pairs)]
    assert len(pairs) == len(dict(pairs))
    assert in_order == sorted(set(in_order))


def policy(position, bar):
    """The policy of `compiled.finish`, written with the engine's moves."""
    view, seat = position.view(position.turn), position.turn
    after = {move: strength(position.play(move).hands[seat], view) for move in view["legal"]}
    best = max(after.values())
    if after["knock"] == best or (position.knocker is None and after["knock"] >= bar):
        return ["knock"]
    return [move for move in after if after[move] == best]


def endings(position, bar):
    """Every end that the policy can reach, whichever of equal swaps it makes."""
    if position.turn is None:
        yield position
        return
    for move in policy(position, bar):
        yield from endings(position.play(move), bar)


def test_hands_play_out_as_in_the_engine_under_random_rules(positions):
    for seed in range(60):
        rng = random.Random(seed)
        rules, seats = random_rules(rng, "petrangola")[0], rng.randint(2, 5)
        lives = (1, *(rng.randrange(3) for _ in range(seats - 2)), rng.randint(1, 2))
        position = rng.choice(list(positions(rules, seats, seed, scores=lives))[1:])
        view, bar = position.view(position.turn), rng.randint(10, 20)
        move, encoded = rng.choice(view["legal"]), search.EncodedView(view)
        order = [s % seats for s in range(position.turn, position.turn + seats) if lives[s % seats]]

        def numbered(position, number=encoded.number, order=order):
            return [sorted(number[card] for card in position.hands[seat]) for seat in order]

        hands = np.array(numbered(position))
        six, bars = np.array([0, 0, 0, *encoded.table]), np.full(len(order), bar)
        first, slack = encoded.first_move(move), np.full(len(order), sampling.ANY_GAIN)
        compiled.finish(
            encoded.strength, hands, six, first, encoded.knocker, bars, slack, rules.swap_all_knocks
        )
        reached = np.sort(hands).tolist()
        end = next((p for p in endings(position.play(move), bar) if numbered(p) == reached), None)
        assert end is not None, seed
        change = compiled.showdown(encoded.strength, hands, encoded.lives, rules.three_aces_life)
        assert change == end.outcome().margins[position.turn]


@pytest.mark.parametrize(
    ("cards", "lives", "change"),
    [
        ("KD 2C 3S KC 2S 3B", (1, 1), 0),  # the last two tie, so nobody is out
        ("KD 2C 3S KC 2S 3B", (1, 2), -1),
        ("KD 2C 3S KC 2S 3B", (2, 1), -1),
        ("QD KD AD QC KC AC", (1, 1), 0),  # one lost and one gained
        ("QD KD AD JC QC KC", (1, 1), 1),
        ("AD AC AS KC 2S 3B", (1, 1), 1),
        ("AD AC AS 2C 3C 4C", (1, 1), 0),
    ],
)
def test_rare_showdowns(cards, lives, change):
    rules = load_rules("petrangola")
    hands = np.array([search.numbers(rules)[card] for card in cards.split()]).reshape(2, 3)
    assert compiled.showdown(search.strengths(rules), hands, np.array(lives), True) == change


@pytest.mark.parametrize("packs", [1, 2])
def test_sampled_deals_keep_the_known_cards_and_double_none(positions, packs):
    # With one pack, twelve players leave one card over.
    rules = load_rules("petrangola", {"deck": 40, "packs": packs})
    for position in list(positions(rules, 12, 3))[:30]:
        encoded = search.EncodedView(position.view(position.turn))
        hands = encoded.known.copy()
        copies = sampling.copies_of(encoded.unseen)
        sampling.deal(hands, encoded.hidden, encoded.unseen, encoded.read, encoded.likely, copies)
        cards = [*hands.flat, *encoded.table]
        assert max(map(cards.count, cards)) <= packs
        assert set(cards) <= set(encoded.number.values())
        assert (hands == encoded.known)[encoded.known >= 0].all()
