import random
import subprocess
import sys
from dataclasses import replace

import pytest

from games.bots import LADDER, choose, compare, weigh
from games.bots.scopa.captures import best_captures
from games.bots.scopa.search import layout as at
from games.bots.scopa.search.bits import SEVENS
from games.bots.scopa.search.knowledge import read
from games.bots.scopa.search.race import Race
from games.engine.cards import DECK_40
from games.engine.scopa.moves import captures
from games.engine.scopa.rules import ScopaRules

LEVELS = ["greedy", *LADDER, "minimax"]
PUBLISHED_KEYS = """game rules seats seat dealer turn hand table legal moves
    opening stock hand_sizes accuse totals"""
QUICK = 0.002


def move(position, level, seed=0, budget=0.02):
    return choose(position.view(position.turn), level, seed, budget)


def rearranged(position, rng):
    """The same position for the mover, with every card that they cannot see somewhere else."""
    shown = {card for accusa in position.accuse for card in accusa.cards}
    shown.update(position.hands[position.turn])
    places = [*position.hands, position.stock]
    hidden = [card for place in places for card in place if card not in shown]
    rng.shuffle(hidden)
    *hands, stock = (tuple(c if c in shown else hidden.pop() for c in place) for place in places)
    return replace(position, hands=tuple(hands), stock=stock)


def test_the_plain_levels_load_neither_numba_nor_numpy():
    script = "import sys, games.bots.scopa; sys.exit(bool({'numba', 'numpy'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize("level", LEVELS)
def test_plays_legally_from_the_published_keys_under_random_rules(level, any_table, positions):
    for seed in range(25):
        rules, seats, totals = any_table(seed)
        for position in positions(rules, seats, seed, scores=totals):
            view = position.view(position.turn)
            view = {key: view[key] for key in PUBLISHED_KEYS.split()}
            assert choose(view, level, seed, 0) in view["legal"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_view_from_before_the_regional_rules_means_what_it_did(level, positions):
    later = {
        "capture",
        "any_sum",
        "opening_bonus",
        "accuse_scale",
        "teams",
        "sette",
        "grande",
        "deal_limit",
    }
    for position in positions(ScopaRules(accuse="manual"), 4, 0):
        view = position.view(position.turn)
        old = view | {"rules": {k: v for k, v in view["rules"].items() if k not in later}}
        assert choose(old, level, 0, QUICK) == choose(view, level, 0, QUICK)


def test_clubs_shortcut_finds_the_best_of_the_engines_captures(any_table):
    for seed in range(300):
        rng, rules = random.Random(seed), any_table(seed)[0]
        liking = {card: rng.randint(-9, 9) for card in DECK_40}
        deck = rng.sample(DECK_40, 40)
        table = tuple(deck[: rng.randrange(9)])
        for card, found in best_captures(rules, liking, table, deck[-10:]).items():
            worths = {
                takes: sum(map(liking.get, takes)) for takes in captures(rules, table, card)[1]
            }
            assert max(worths[takes] for takes in found) == max(worths.values())


@pytest.mark.parametrize("level", ["club", "master"])
def test_finds_the_coins_among_hundreds_of_fifteens(crowded, level):
    position = crowded(2)[-1]
    assert move(position, level).count("D") >= 2


def test_weighs_each_of_hundreds_of_fifteens(crowded):
    view = crowded(4, teams="alone")[-1].view(0)
    assert sorted(each.move for each in weigh(view, 0, 0.02)) == sorted(view["legal"])


@pytest.mark.parametrize("level", LEVELS)
def test_rearranging_the_hidden_cards_never_changes_the_move(level, any_table, positions):
    for seed in range(100, 108):
        rules, seats, totals = any_table(seed)
        for position in positions(rules, seats, seed, scores=totals):
            other = rearranged(position, random.Random(seed))
            assert move(other, level, seed, QUICK) == move(position, level, seed, QUICK)


@pytest.mark.parametrize(
    ("hand", "table", "options", "expected"),
    [
        pytest.param("5C 7S KB", "5D 7C KS 2B", {}, "7S:7C", id="a seven outweighs a coin"),
        pytest.param("5C 6S KB", "5D 6C KS JB", {}, "5C:5D", id="a coin outweighs a plain card"),
        pytest.param("KC 6D JB", "6C KS QB JS", {}, "6D:6C", id="the played card counts"),
        pytest.param("KC 7S 6B", "7D AS AC AB", {}, "KC:7D+AB+AC+AS", id="the settebello and all"),
        pytest.param("JC 7D 6B", "2C 2S 3C AB", {}, "7D:2C+2S+3C", id="a tie with a scopa"),
        pytest.param("KC 7S QD", "2C 2S 3C 3B", {}, "KC:2C+2S+3B+3C", id="clearing adds ten"),
        pytest.param("KC 4S 6B", "4C 6S KS JB", {}, "4S:4C", id="the lower card on a tie"),
        pytest.param("2D 7S 3B", "KC KS QB JB", {}, "3B", id="lays the lightest"),
        pytest.param("2D 7S 3B", "KC KS 7B JB", {"a_perdere": True}, "7S:7B", id="a perdere too"),
        pytest.param("2D 2S 3B", "KC KS 2B JB", {"accuse": "manual"}, "accusa", id="declares"),
    ],
)
def test_greedy_is_the_yardstick(opening, hand, table, options, expected):
    assert move(opening(hand, table, **options), "greedy") == expected


@pytest.mark.parametrize("level", ["club", "master", "minimax"])
class TestSoundPlay:
    def test_takes_the_settebello(self, opening, level):
        assert move(opening("7C KS 2B", "7D 7S KD QB"), level) == "7C:7D"

    def test_makes_a_scopa(self, opening, level):
        assert move(opening("KC 4D 3S", "AC 2S 3B 4C"), level) == "KC:2S+3B+4C+AC"

    def test_makes_a_scopa_by_fifteen(self, opening, level):
        position = opening("5C 7S KB", "AC 2S 3B 4C", capture="fifteen")
        assert move(position, level) == "5C:2S+3B+4C+AC"

    def test_does_not_play_into_a_declared_hand(self, opening, level):
        # Taking the 6 and the 3 would leave 4 for the three fours that lie face up.
        position = opening("QD KS 6B", "6C 3D 2S 2B", "4C 4S 4B", accuse="auto")
        assert move(position, level) != "QD:3D+6C"

    def test_leaves_the_settebello_a_perdere(self, opening, level):
        assert "7D" not in move(opening("7C JS 2B", "7D KS KD QB", a_perdere=True), level)

    @pytest.mark.parametrize("a_perdere", [False, True])
    def test_declares_only_to_win(self, opening, level, a_perdere):
        position = opening("2D 2S 3B", "KC KS QB JB", accuse="manual", a_perdere=a_perdere)
        assert (move(position, level) == "accusa") != a_perdere


def best_margin(position, seat):
    if position.turn is None:
        return position.outcome().margins[seat]
    margins = [best_margin(position.play(each), seat) for each in position.legal_moves()]
    return max(margins) if position.turn == seat else min(margins)


@pytest.mark.parametrize(
    "options",
    [{}, {"a_perdere": True}, {"asso": "sbarazzino"}, {"capture": "both", "sette": "most"}],
)
def test_the_last_hand_is_solved_exactly(positions, options):
    for seed in range(8):
        for position in positions(ScopaRules(target=151, **options), 2, seed):
            if position.stock:
                continue
            seat = position.turn
            exact = {m: best_margin(position.play(m), seat) for m in position.legal_moves()}
            estimates = weigh(position.view(seat), seed, QUICK)
            assert {each.move: each.value for each in estimates} == exact
            assert {each.error for each in estimates} == {0}
            assert exact[move(position, "master")] == max(exact.values())


@pytest.mark.parametrize("options", [{}, {"a_perdere": True}, {"capture": "both", "grande": True}])
def test_minimax_plays_the_last_hand_perfectly(positions, options):
    for seed in range(12):
        for position in positions(ScopaRules(**options), 2, seed):
            if not position.stock:
                chosen = position.play(move(position, "minimax"))
                assert best_margin(chosen, position.turn) == best_margin(position, position.turn)


def test_warming_up_leaves_the_yardstick_out():
    script = (
        "import sys, games.bots.scopa.search.thinking; sys.exit('minimax' in str([*sys.modules]))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_comparison_names_the_point_at_stake(opening):
    view = opening("7C KS 2B", "7D 7S KD QB").view(0)
    greatest, *_ = found = compare(view, "2B", "7C:7D", 0, 0.1)
    assert (greatest.topic, greatest.is_chance) == ("settebello", True)
    [own] = [each for each in found if each.topic == "settebello" and each.own]
    # The last seven is one of 33 unseen cards, of which the opponent holds three.
    assert own.first == pytest.approx(30 / 33, abs=0.04)
    assert own.second == 1
    assert {each.topic for each in found} == set(ScopaRules().rows())


@pytest.mark.parametrize("options", [{}, {"a_perdere": True}, {"accuse": "auto", "sette": "most"}])
def test_a_comparison_adds_up_to_the_engines_margins(positions, options):
    compared = 0
    for seed in range(12):
        for position in positions(ScopaRules(**options), 2, seed):
            seat, moves = position.turn, position.legal_moves()[:2]
            if not position.stock and len(moves) == 2:
                found = compare(position.view(seat), *moves, 0, QUICK)
                first, second = (best_margin(position.play(each), seat) for each in moves)
                assert sum(each.gain for each in found) == second - first
                compared += first != second
    assert compared > 3


def test_weighs_every_move_and_sees_a_blunder(opening):
    view = opening("KC 4D 5S", "AC 2S 3B 4C").view(0)
    best, *others = weigh(view, 0, 0.02)
    assert {each.move for each in (best, *others)} == set(view["legal"])
    blunder = next(each for each in others if each.move == "4D:4C")
    assert best.value - blunder.value > max(0.5, 3 * blunder.error)


def test_whoever_left_the_settebello_is_thought_to_hold_no_seven(opening):
    view = opening("KC JS JC", "7D KS QD QB", "2B 4C 5C").play("KC:KS").play("4C").view(0)
    suspected = 0
    for seed in range(200):
        known = read(view, random.Random(seed))
        Race(known, view["legal"], random.Random(seed))
        suspected += bool(known.world[at.HANDS + 1] & SEVENS)
    # By chance alone it would be 36 times.
    assert suspected < 10


def test_a_long_record_leaves_the_last_plays_of_scopone_their_playouts(positions):
    playouts = []
    for seed in range(5):
        for position in positions(ScopaRules(deal="scientifico"), 4, seed):
            view = position.view(position.turn)
            if len(view["hand"]) == 3:
                race = Race(read(view, random.Random(seed)), view["legal"], random.Random(seed))
                race.choose(0.02)
                playouts.append(sum(map(len, race.results)))
    assert sum(playouts) / len(playouts) > 125


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"stock": 24}, "stock"),
        ({"hand_sizes": [3, 30]}, "hand_sizes"),
        ({"hand": ["7C", "KS", "7D"], "legal": ["KS:KD", "7C:7D"]}, "two places"),
        ({"table": ["7D"]}, "table"),
        ({"opening": []}, "opening"),
        ({"seat": 1}, "turn"),
        ({"legal": ["2B", "3B"]}, "plays a card"),
        ({"legal": ["2B", "7C:7B"]}, "takes a card"),
        ({"moves": [{"seat": 0, "move": "5B"}] * 2}, "plays a card"),
        ({"accuse": [{"seat": 1, "cards": ["AD", "AC", "AS", "AB"], "points": 7}]}, "two places"),
    ],
)
def test_master_refuses_an_impossible_view(opening, change, cause):
    with pytest.raises(ValueError, match=cause):
        choose(opening("7C KS 2B", "7D 7S KD QB").view(0) | change, "master")
