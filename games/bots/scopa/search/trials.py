"""The compiled functions that Python calls."""

import numpy as np

from . import layout as at
from .bits import Floats, Ints, entry, shuffle
from .horizon import unit
from .playout import Desk, play_out
from .policy import rate
from .rules import copy, play, side_of
from .worlds import Evidence, fit, stir


@entry
def advance(rules: Ints, position: Ints, move: int) -> None:
    play(rules, position, move)


@entry
def first_sight(rules: Ints, world: Ints, moves: Ints, weights: Floats, desk: Desk) -> float:
    """Leave the policy's worth of each move in `desk.worths`, and return their unit in points."""
    rate(rules, world, moves, len(moves), weights, desk.inputs, desk.worths)
    return unit(rules)


@entry
def try_moves(
    rules: Ints,
    world: Ints,
    evidence: Evidence,
    moves: Ints,
    results: Floats,
    seed: int,
    stirs: int,
    horizon: int,
    weights: Floats,
    desk: Desk,
    trial: Ints,
) -> None:
    """Fill `results`, a row for each world drawn and a column for each move.

    All the moves meet the same hands and the same stock, so most of the luck cancels between them.
    """
    np.random.seed(seed)
    side = side_of(rules, world[at.TURN])
    for seat in range(rules[at.SEATS]):
        evidence.fits[seat] = fit(rules, world, seat, evidence, weights, desk)
    for row in range(len(results)):
        stir(rules, world, evidence, stirs, weights, desk)
        shuffle(evidence.cards, world[at.STOCK])
        for column in range(len(moves)):
            copy(world, trial)
            play(rules, trial, moves[column])
            results[row, column] = play_out(
                rules, trial, evidence.cards, side, horizon, weights, desk
            )
