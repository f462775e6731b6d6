"""Puzzles and reviewed mistakes, for tests of other things."""

from games.practice import collection
from tests.coach.support import reviewed


def a_puzzle(game="scopa", *, exact=True):
    return next(puzzle for puzzle in collection.matching(game) if puzzle.exact == exact)


def wrong_move(puzzle):
    return next(move for move in puzzle.positions()[-1].legal_moves() if move != puzzle.best)


def a_mistake(match, user):
    """The first verdict that faults a move, in a review by a scripted search."""
    return next(verdict for verdict in reviewed(match, user).verdicts if "mistake" in verdict)


def practice_values(finished, owner):
    """For the sweeps of every route."""
    verdict = a_mistake(finished, owner)
    return {
        "day": "2024-02-29",
        "lesson": "primiera",
        "puzzle_id": a_puzzle().id,
        "best": a_puzzle().best,
        "at_deal": verdict["deal"],
        "at_move": verdict["number"],
        "better": verdict["mistake"]["better"],
    }
