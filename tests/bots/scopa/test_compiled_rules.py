"""The search's rules on bit masks are the engine's."""

import random

import numpy as np
import pytest
from numba import njit

from games.bots.scopa.search import layout as at
from games.bots.scopa.search.encoding import NUMBERS, encode_cards, encode_move, encode_rules
from games.bots.scopa.search.knowledge import read
from games.bots.scopa.search.playout import MATCH_POINTS, outcome
from games.bots.scopa.search.rules import list_moves, play, refill, score
from games.engine.cards import DECK_40
from games.engine.scopa.rules import ScopaRules


# The compiled rules can be called only from compiled code.
@njit
def listed(rules, row, moves):
    return list_moves(rules, row, moves)


@njit
def refilled(rules, row, stock):
    refill(rules, row, stock)


@njit
def played(rules, row, move, stock):
    play(rules, row, move)
    refill(rules, row, stock)


@njit
def scored(rules, row, side):
    return score(rules, row), outcome(rules, row, side)


def assert_same_cards(row, position, seats):
    assert row[at.TABLE] == encode_cards(position.table)
    assert row[at.STOCK] == len(position.stock)
    for side, pile in enumerate(position.piles):
        assert row[at.PILES + side] == encode_cards(pile)
    for seat in seats:
        assert row[at.HANDS + seat] == encode_cards(position.hands[seat])


def play_both(position, pick):
    """Play a deal in the engine and the compiled rules side by side, and return its outcome."""
    options, seats = position.rules, position.seats
    rules = encode_rules(options.as_dict(), seats)
    rules[at.TARGET] = options.target
    rules[at.TOTALS :][: len(position.scores)] = position.scores
    first = position.turn
    hands = [card for block in range(seats) for card in position.hands[(first + block) % seats]]
    stock = np.array([NUMBERS[card] for card in reversed([*hands, *position.stock])])
    row, moves = np.zeros(at.POSITION_SIZE, np.int64), np.zeros(at.MAX_MOVES, np.int64)
    row[[at.TABLE, at.TURN, at.TAKER]] = encode_cards(position.table), first, -1
    row[[at.STOCK, at.LEFT]] = len(stock)
    refilled(rules, row, stock)

    while position.turn is not None:
        assert_same_cards(row, position, range(seats))
        if "accusa" in position.legal_moves() and not options.a_perdere:
            position = position.play("accusa")
        legal = [move for move in position.legal_moves() if move != "accusa"]
        assert sorted(moves[: listed(rules, row, moves)]) == sorted(map(encode_move, legal))
        move = pick(legal)
        played(rules, row, encode_move(move), stock)
        position = position.play(move)

    assert_same_cards(row, position, range(seats))
    result = position.outcome()
    for side, points in enumerate(result.sheet["points"]):
        verdict = bool(result.winners) * (1 if side in result.winners else -1)
        compiled_points, worth = scored(rules, row, side)
        assert compiled_points[side] == points
        assert worth == pytest.approx(result.margins[side] + MATCH_POINTS * verdict)
    return result


def test_moves_scope_points_and_winners_under_random_rules(any_table, positions):
    rows = set()
    for seed in range(500):
        rules, seats, totals = any_table(seed)
        start = next(positions(rules, seats, seed, scores=totals))
        result = play_both(start, random.Random(seed).choice)
        rows |= {row for row, points in result.report["points"].items() if any(points)}
    assert len(rows) == 8


@pytest.mark.parametrize("a_perdere", [False, True])
def test_all_ten_coins_win_the_match(a_perdere):
    # Seat 1 lays a card of each value in turn, and seat 0 takes it with the coin.
    coins, cups, rest = DECK_40[:10], DECK_40[10:20], DECK_40[20:]
    deck = [*cups, *coins, *rest]
    rules = ScopaRules(deal="scientifico", napula="napoleone", target=151, a_perdere=a_perdere)
    start = rules.start(4, 0, (0, 0), deck)

    def pick(legal):
        return min(legal, key=lambda move: NUMBERS[move.partition(":")[0]])

    assert play_both(start, pick).winners == (0, 2)


def test_a_view_is_rebuilt_as_the_position_it_came_from(any_table, positions):
    for seed in range(40):
        rules, seats, totals = any_table(seed)
        for position in positions(rules, seats, seed, scores=totals):
            world = read(position.view(position.turn), random.Random(seed)).world
            declared = [a.seat for a in position.accuse if {*a.cards} & {*position.hands[a.seat]}]
            assert_same_cards(world, position, [position.turn, *declared])
            sizes = [int(hand).bit_count() for hand in world[at.HANDS :][:seats]]
            assert sizes == [len(hand) for hand in position.hands]
            bonus = [0, 0, 0]
            for seat, side in enumerate(rules.sides(seats)):
                bonus[side] += len(position.scope[seat])
                bonus[side] += sum(a.points for a in position.accuse if a.seat == seat)
            assert list(world[at.BONUS : at.MANNERS]) == bonus
