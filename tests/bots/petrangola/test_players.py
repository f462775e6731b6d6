import random
from dataclasses import replace
from itertools import islice

import pytest

from games.bots import LADDER, YARDSTICKS, choose, weigh
from games.bots.arena import Contest
from games.bots.lines import checked
from games.bots.petrangola import search
from games.bots.petrangola.memory import rivals
from games.bots.verdict import figures
from games.engine import load_rules

RULES = load_rules("petrangola")
PUBLISHED = ("game", "rules", "seats", "seat", "dealer", "turn", "hand", "table", "legal", "moves")


def view_after(top, *moves, seats=2, rules=RULES):
    """Seat 0 deals. The deck starts with seat 1's cards; the dealer's, then the table's follow."""
    deck = top.split() + [card for card in rules.cards() if card not in top.split()]
    position = rules.start(seats, 0, rules.opening_scores(seats), deck)
    for move in moves:
        position = position.play(move)
    return position.view(position.turn)


def random_table(seed):
    rng = random.Random(seed)
    rules = load_rules("petrangola", {"deck": rng.choice((40, 52)), "ace_low": rng.random() < 0.5})
    seats = 2 + seed % 11
    lives = [1, 2, *(rng.randrange(4) for _ in range(seats - 2))]
    rng.shuffle(lives)
    return rules, seats, tuple(lives)


@pytest.mark.parametrize(
    ("top", "moves", "expected"),
    [
        ("2C 3S 4B KD QD 7D", [], "knock"),  # 27 as dealer
        ("2C 3S 4B KD QD 6D", [], "leave"),  # 26
        ("KD QD 7D AD 3S 4B", ["leave"], "knock"),  # 27, although the ace would improve it
        ("2D 2C 2S 3D 4S 5B", ["leave"], "knock"),  # a tris is better than any points
        ("KD QD 6D AD 3S 4B", ["leave"], "6D>AD"),
        ("KD QD 7D 2C 5S 9B AD 3S 4B", ["knock"], "7D>AD"),  # 27, but somebody has knocked
        ("KD 3S 2B 5C 6C 7C", ["leave"], "2B+3S+KD>5C+6C+7C"),
        ("KD 9D 2B 3C 4S 5B", ["leave"], "knock"),  # nothing improves it
    ],
)
def test_greedy_is_exactly_the_yardstick(top, moves, expected):
    assert choose(view_after(top, *moves), "greedy") == expected


@pytest.mark.parametrize("level", LADDER + YARDSTICKS)
def test_rearranging_the_hidden_cards_never_changes_a_move(level, positions):
    rng, rearranged = random.Random(1), 0
    for seed in range(11):
        rules, seats, lives = random_table(seed)
        for position in islice(positions(rules, seats, seed, scores=lives), 6):
            view = position.view(position.turn)
            seen = set(view["hand"]).union(*(rival.known for rival in rivals(view)))
            hidden = [c for cards in (*position.hands, position.stock) for c in cards]
            hidden = [card for card in hidden if card not in seen]
            other = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
            twin = replace(
                position,
                hands=tuple(tuple(other.get(c, c) for c in hand) for hand in position.hands),
                stock=tuple(other[card] for card in position.stock),
            )
            rearranged += twin.hands != position.hands
            twin_view = twin.view(twin.turn)
            bare = {key: twin_view[key] for key in (*PUBLISHED, "lives", "knocker")}
            assert choose(bare, level, seed, 0.001) == choose(view, level, seed, 0.001)
    assert rearranged > 30


@pytest.mark.parametrize("level", [*LADDER, "greedy"])
def test_a_table_of_computers_ends_its_hand(level, positions):
    for seed in range(22):
        rules, seats, lives = random_table(seed)
        moves = list(islice(positions(rules, seats, seed, level, lives), 20 * seats))
        assert len(moves) < 20 * seats


@pytest.mark.parametrize("level", ["club", "master"])
def test_waiting_with_a_weak_hand_has_an_end(level):
    top = "9D 2C 3S 4B 2S 3C 5B 4S 6C"
    assert choose(view_after(top, "leave"), level, budget=0.01) != "knock"
    laps = ["2C>2S", "5B>3C", "2S>2C", "3C>5B"] * 3
    assert choose(view_after(top, "leave", *laps), level, budget=0.01) == "knock"


def test_only_cards_picked_up_and_kept_are_remembered(positions):
    for seed in range(11):
        rules, seats, lives = random_table(seed)
        on_view = set()
        for position in islice(positions(rules, seats, seed, scores=lives), 40):
            on_view.update(position.table)
            for rival in rivals(position.view(position.turn)):
                assert set(rival.known) == on_view.intersection(position.hands[rival.seat])


def test_a_knock_is_read_as_a_good_hand():
    encoded = search.EncodedView(view_after("2C 3S 4B KD QD 7D 9C 5S 6B", "knock"))
    likely = encoded.strength[tuple(encoded.likely[0].T)]
    any_hand = encoded.strength[encoded.strength > 0]
    assert likely.mean() > any_hand.mean() + 8


def test_weighing_gives_the_change_in_lives_when_every_card_is_known():
    # Seat 1 picks up 19 points in the open, and knocks. Seat 0 holds 11, and moves last.
    top = "2C QS KS KD 9D 3B AS 4C 5B"
    view = view_after(top, "leave", "2C+QS+KS>KD+9D+3B", "4C>2C", "knock")
    estimates = weigh(view, budget=0.005)
    values = {estimate.move: estimate.value for estimate in estimates}
    assert sorted(values) == sorted(view["legal"])
    assert (values["2C+5B>KS+QS"], values["2C>KS"], values["knock"]) == (1, 0, -1)
    assert {estimate.error for estimate in estimates} == {0}
    assert estimates[0].move == choose(view, "master") == "2C+5B>KS+QS"


def test_a_longer_search_has_smaller_errors():
    view = view_after("2C 3S 4B KD 8D 7S", seats=2)
    short, long = (weigh(view, budget=budget)[1].error for budget in (0.0005, 0.05))
    assert 0 < long < short / 3


@pytest.mark.slow
@pytest.mark.parametrize(
    ("a", "b"), [("novice", "random"), ("club", "novice"), ("master", "greedy")]
)
def test_the_stronger_level_loses_fewer_hands(a, b):
    contest = Contest(a, b, RULES, 4, budget=0.001)
    found = figures(contest, [contest.play_deck(number) for number in range(60)], [])
    assert found["lost_ratio"]["interval"][1] < 1


@pytest.mark.parametrize("level", LADDER)
def test_every_level_plays_with_twins_and_the_other_house_rules(level, positions):
    house = {"deck": 40, "packs": 3, "swap_all_knocks": True, "three_aces_life": True}
    rules = load_rules("petrangola", house)
    for seed in range(8):
        played = list(islice(positions(rules, 2 + seed % 4, seed, level), 200))
        assert len(played) < 200
        assert all(checked(each.view(each.turn))["legal"] == each.legal_moves() for each in played)
