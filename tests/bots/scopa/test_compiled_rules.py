"""The search's rules on bit masks are the engine's."""

import random
from collections import Counter
from functools import reduce
from itertools import combinations, combinations_with_replacement

import numpy as np
import pytest
from numba import njit

from games.bots.scopa.search import layout as at
from games.bots.scopa.search.encoding import NUMBERS, encode_cards, encode_move, encode_rules
from games.bots.scopa.search.knowledge import first_position, read
from games.bots.scopa.search.playout import MATCH_POINTS, outcome
from games.bots.scopa.search.rules import accusa, list_moves, play, refill
from games.bots.scopa.search.scoring import ROWS, points_of, sheet
from games.engine.cards import DECK_40
from games.engine.scopa.rules import ScopaRules
from games.engine.scopa.scoring import ROW_LABELS


# The compiled rules can be called only from compiled code.
@njit
def listed(rules, row, moves):
    return list_moves(rules, row, moves)


@njit
def declared_for(rules, hand):
    return accusa(rules, hand)


@njit
def refilled(rules, row, stock):
    refill(rules, row, stock)


@njit
def played(rules, row, move, stock):
    play(rules, row, move)
    refill(rules, row, stock)


@njit
def scored(rules, row, side):
    return [points_of(points, side) for points in sheet(rules, row)], outcome(rules, row, side)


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
    rules[at.TARGET] = 0 if options.deal_limit else options.target
    rules[at.TOTALS :][: len(position.scores)] = position.scores
    first = position.turn
    hands = [card for block in range(seats) for card in position.hands[(first + block) % seats]]
    stock = np.array([NUMBERS[card] for card in reversed([*hands, *position.stock])])
    row, moves = first_position(position.view(first), rules), np.zeros(at.MAX_MOVES, np.int64)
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
    for side in range(len(position.piles)):
        verdict = bool(result.winners and not options.deal_limit) * (
            1 if side in result.winners else -1
        )
        points = Counter({name: each[side] for name, each in result.report["points"].items()})
        compiled_points, worth = scored(rules, row, side)
        assert Counter(dict(zip(ROWS, compiled_points, strict=True))) == points
        assert worth == pytest.approx(result.margins[side] + MATCH_POINTS * verdict)
    return result


def test_moves_scope_points_and_winners_under_random_rules(any_table, positions):
    rows, drawn, sides, bonuses = set(), set(), set(), 0
    for seed in range(800):
        rules, seats, totals = any_table(seed)
        start = next(positions(rules, seats, seed, scores=totals))
        result = play_both(start, random.Random(seed).choice)
        rows |= {row for row, points in result.report["points"].items() if any(points)}
        drawn |= rules.as_dict().items()
        sides.add((seats, len(totals)))
        bonuses += start.table != start.opening
    assert rows == set(ROW_LABELS)
    assert drawn >= {(k, c.value) for k, o in ScopaRules.options().items() for c in o.choices}
    assert sides == {(2, 2), (3, 3), (4, 2), (4, 4), (6, 2), (6, 3), (6, 6)}
    assert bonuses > 5


def test_every_hand_is_declared_for_the_engines_points():
    for scale in at.CHOICES["accuse_scale"]:
        options = ScopaRules(accuse="auto", accuse_scale=scale)
        rules = encode_rules(options.as_dict(), 2)
        for hand in combinations(DECK_40, 3):
            assert declared_for(rules, encode_cards(hand)) == options.accusa_points(hand)


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_no_fifteen_is_missed_on_the_most_crowded_table(crowded, seats):
    start, *_, last = crowded(seats)
    script = iter(each["move"] for each in last.view(0)["moves"])
    assert len(last.legal_moves()) >= 324
    play_both(start, lambda legal: next(script, legal[0]))


def most_moves(ways, held, lowest):
    """The most moves that a hand has on this table, or on any that it can grow into.

    `ways` counts the table's sets by their total. A card is laid only if it makes no fifteen.
    """
    by_card = [
        ways[value] + ways[15 - value] for value in range(1, 11) for _ in range(4 - held[value])
    ]
    most = sum(sorted(each or 1 for each in by_card)[-10:])
    for value in range(lowest, 11):
        if held[value] < 4 and not ways[15 - value]:
            most = max(most, most_moves(with_card(ways, value), held + Counter([value]), value))
    return most


def with_card(ways, value):
    return [
        each + (ways[total - value] if total >= value else 0) for total, each in enumerate(ways)
    ]


@pytest.mark.slow
def test_no_position_has_more_moves_than_there_is_room_for():
    # A table is cards that were laid, on top of any part of the opening. Only an opening that
    # holds a fifteen can lead to a table that laying cards alone does not.
    empty = [1] + [0] * 15
    most = most_moves(empty, Counter(), 1)
    for size in (2, 3, 4):
        for values in combinations_with_replacement(range(1, 11), size):
            if (ways := reduce(with_card, values, empty))[15]:
                most = max(most, most_moves(ways, Counter(values), 1))
    assert 4 * 324 < most < at.MAX_MOVES - 40


@pytest.mark.parametrize("napula", ["napoleone", "piccola"])
@pytest.mark.parametrize("a_perdere", [False, True])
def test_all_ten_coins_win_the_match(a_perdere, napula):
    # Seat 1 lays a card of each value in turn, and seat 0 takes it with the coin.
    coins, cups, rest = DECK_40[:10], DECK_40[10:20], DECK_40[20:]
    deck = [*cups, *coins, *rest]
    rules = ScopaRules(deal="scientifico", napula=napula, target=151, a_perdere=a_perdere)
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
            bonus = [0] * at.MOST_SIDES
            for seat, side in enumerate(rules.sides(seats)):
                bonus[side] += len(position.scope[seat])
                bonus[side] += sum(a.points for a in position.accuse if a.seat == seat)
            assert list(world[at.BONUS : at.MANNERS]) == bonus
