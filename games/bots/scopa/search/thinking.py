"""Spending a budget on a view's moves: rounds of playouts, each dropping the moves left behind."""

import math
import random

import numpy as np

from games.bots.players import Estimate, SeatView
from games.engine.cards import DECK_40
from games.engine.scopa.moves import ACCUSA, accusa_points
from games.engine.scopa.rules import ScopaRules

from . import layout as at
from .bits import Floats
from .encoding import encode_move
from .knowledge import Knowledge, read
from .playout import new_desk
from .trials import try_moves
from .weights import load, network_name

WORK_PER_SECOND = 2_000_000
"""How many moves the policy may rate for each second of budget. It is a count rather than a
clock so that a move can be repeated, and is set for a core half as fast as a recent one."""
ROUNDS = 8
MOST_WORLDS = 8000
CONFIDENCE = 2.5
"""A move is dropped when it is this many standard errors behind the best."""
BATCHES = 8


def _gaps(results: Floats, best: Floats) -> tuple[float, float]:
    """The mean of a move's paired differences from the best, and its standard error."""
    gaps = results - best[: len(results)]
    # Worlds that follow each other are alike, so the error is taken between batches of them.
    batches = gaps.reshape(-1, BATCHES).mean(axis=1) if len(gaps) > 4 * BATCHES else gaps
    return float(gaps.mean()), float(batches.std(ddof=1)) / math.sqrt(len(batches))


def _race(
    known: Knowledge, plays: list[str], rng: random.Random, budget: float, *, to_the_end: bool
) -> list[Estimate]:
    rules, world, evidence = known
    weights, desk, trial = load(network_name(rules)), new_desk(), world.copy()
    moves = np.array([encode_move(play) for play in plays], np.int64)
    left, seats = int(world[at.LEFT]), int(rules[at.SEATS])
    hand = 3 if rules[at.HAND_SIZE] == 3 else left / seats
    playout_work = left * (hand + 1) / 2 + 10
    stirs = seats
    stir_work = stirs * (1 + 2 * len(evidence.moves) / seats * hand)

    def draw(chosen: list[int], worlds: int, stirs: int) -> Floats:
        found = np.zeros((worlds, len(chosen)), np.float32)
        seed = rng.getrandbits(32)
        try_moves(rules, world, evidence, moves[chosen], found, seed, stirs, weights, desk, trial)
        return found

    draw([], 1, 25 * seats)
    results = [np.zeros(0, np.float32) for _ in plays]
    alive = list(range(len(plays)))
    for done in range(1, ROUNDS + 1):
        work = budget * WORK_PER_SECOND / ROUNDS
        worlds = min(work / (stir_work + len(alive) * playout_work), MOST_WORLDS / ROUNDS)
        found = draw(alive, BATCHES * max(1, int(worlds / BATCHES)), stirs)
        for index, column in zip(alive, found.T, strict=True):
            results[index] = np.concatenate([results[index], column])
        alive.sort(key=lambda index: -results[index].sum())
        best = results[alive[0]]
        gaps = {index: _gaps(results[index], best) for index in alive}
        alive = [index for index in alive if -gaps[index][0] <= CONFIDENCE * gaps[index][1]]
        if not to_the_end:
            alive = alive[: max(2, math.ceil(len(plays) * 0.7**done))]
            if len(alive) == 1:
                break
    gaps = {index: _gaps(each, best) for index, each in enumerate(results)}
    return [Estimate(plays[i], float(best.mean()) + gap, error) for i, (gap, error) in gaps.items()]


def _plays(view: SeatView) -> list[str]:
    return [move for move in view["legal"] if move != ACCUSA]


def weigh(view: SeatView, rng: random.Random, budget: float) -> list[Estimate]:
    estimates = _race(read(view, rng), _plays(view), rng, budget, to_the_end=True)
    if ACCUSA in view["legal"]:
        points = accusa_points(view["hand"]) * (-1 if view["rules"]["a_perdere"] else 1)
        estimates.append(Estimate(ACCUSA, max(each.value for each in estimates) + points, 0.0))
    return estimates


def choose(view: SeatView, rng: random.Random, budget: float) -> str:
    if ACCUSA in view["legal"] and not view["rules"]["a_perdere"]:
        return ACCUSA
    plays = _plays(view)
    if len(plays) == 1:
        return plays[0]
    known = read(view, rng)
    known.rules[at.TARGET] = view["rules"]["target"]
    known.rules[at.TOTALS :][: len(view["totals"])] = view["totals"]
    estimates = _race(known, plays, rng, budget, to_the_end=False)
    return max(estimates, key=lambda estimate: estimate.value).move


def warm_up() -> None:
    """Think about one position, which calls every compiled function."""
    position = ScopaRules().start(2, 0, (0, 0), DECK_40)
    weigh(position.play(position.legal_moves()[0]).view(0), random.Random(0), 0)
