"""The compiled functions that Python calls."""

import numpy as np

from . import layout as at
from .bits import Floats, Ints, entry, shuffle
from .horizon import unit
from .playout import Desk, play_out
from .policy import rate
from .rules import copy, play, side_of
from .worlds import Evidence, draw_manners, explain, fit, stir


@entry
def advance(rules: Ints, position: Ints, move: int) -> None:
    play(rules, position, move)


@entry
def first_sight(rules: Ints, world: Ints, moves: Ints, weights: Floats, desk: Desk) -> float:
    """Leave the policy's worth of each move in `desk.worths`, and return their unit in points."""
    rate(rules, world, moves, len(moves), weights, desk.inputs, desk.worths)
    return unit(rules)


@entry
def learn_habits(rules: Ints, evidence: Evidence, weights: Floats, desk: Desk) -> None:
    """Judge each seat's style by the earlier hands, of which every card is known by now."""
    for index in range(evidence.recent):
        past = evidence.pasts[index]
        explain(rules, past, evidence.moves[index], evidence.habits[past[at.TURN]], weights, desk)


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
    exact: bool,
    weights: Floats,
    desk: Desk,
    trial: Ints,
) -> None:
    """Fill `results`, a row for each world drawn and a column for each move.

    All the moves meet the same hands and the same stock, so most of the luck cancels between them.
    With `exact`, the other seats play as well as they can, whatever their styles seem to be.
    """
    np.random.seed(seed)
    side = side_of(rules, world[at.TURN])
    for seat in range(rules[at.SEATS]):
        fit(rules, world, seat, evidence, evidence.odds[seat], weights, desk)
    for row in range(len(results)):
        stir(rules, world, evidence, stirs, weights, desk)
        shuffle(evidence.cards, world[at.STOCK])
        manners = 0 if exact else draw_manners(rules, world, evidence.odds)
        for column in range(len(moves)):
            copy(world, trial)
            trial[at.MANNERS] = manners
            play(rules, trial, moves[column])
            results[row, column] = play_out(
                rules, trial, evidence.cards, side, horizon, weights, desk
            )
