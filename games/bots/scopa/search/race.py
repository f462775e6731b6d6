"""Spending a budget on a position's moves: rounds of playouts that drop the moves left behind."""

import math
import random

import numpy as np

from games.bots.players import Estimate

from . import layout as at
from .bits import Floats, Ints
from .encoding import encode_move
from .horizon import LEAST_STOCK
from .knowledge import Knowledge
from .playout import new_workspace
from .scoring import ROWS
from .trials import BATCH, infer_styles, rate_by_policy, try_moves
from .weights import load, network_name

WORK_PER_SECOND = 8_000_000
"""The work allowed for each second of budget. It is a count rather than a clock so that a move
can be repeated, and is set for a core half as fast as a recent one."""
ROUNDS = 8
MOST_WORLDS = 8000
SLIP_WORLDS = 64
FINALISTS = 24
"""How many moves are played out, at most. The policy rates them all, and picks these."""
POLICY_ERROR = 0.2
"""How far off, in points, the policy typically is about the gap between two moves."""
CONFIDENCE = 2.5
"""A move is dropped when it is this many standard errors behind the leader."""
TRIFLE = 0.02
"""Or when it can hardly be ahead by more points than this."""
NO_SHEETS = np.zeros((0, 0, 0), np.int64)


class Race:
    def __init__(self, known: Knowledge, plays: list[str], rng: random.Random) -> None:
        self.known, self.plays, self.rng = known, plays, rng
        rules, world, evidence = known
        self.weights, self.workspace = load(network_name(rules)), new_workspace()
        self.moves = np.array([encode_move(play) for play in plays], np.int64)
        if len(plays) > at.MAX_MOVES:
            raise ValueError("legal has more moves than any position has.")
        self.unit = rate_by_policy(rules, world, self.moves, self.weights, self.workspace)
        self.priors: list[float] = (self.unit * self.workspace.worths[: len(plays)]).tolist()
        self.results = [np.zeros(0, np.float32) for _ in plays]
        seats, stock = int(rules[at.SEATS]), int(world[at.STOCK])
        # The horizon's network knows margins, not the chance of reaching the target.
        estimated = seats == 2 and stock >= LEAST_STOCK and not rules[at.TARGET]
        self.horizon = stock if estimated else 0
        crowded = rules[at.CAPTURE] != at.SUM and int(world[at.TABLE]).bit_count() >= at.CROWDED
        self.certain = seats == 2 and not stock and not crowded
        self.running = self._field(len(plays) if self.certain else FINALISTS)
        """The moves not yet dropped, the leader first."""
        infer_styles(rules, evidence, self.weights, self.workspace)
        self._try([], 1, 0, stirs=25 * seats)
        self.workspace.work[0] = 0

    def _field(self, size: int) -> list[int]:
        """The moves that the policy likes most, among them its favourite with each card."""
        ranked = sorted(range(len(self.plays)), key=lambda move: -self.priors[move])
        favourites = {self.moves[move] >> at.CARD_SHIFT: move for move in reversed(ranked)}
        field = sorted(ranked, key=lambda move: move not in favourites.values())[:size]
        return sorted(field, key=lambda move: -self.priors[move])

    def choose(self, budget: float) -> str:
        if self.certain:
            # Among the moves that are best against best play, prefer one likely to draw an error.
            self._round(0)
            best = self.results[self.running[0]][0]
            self.running = [move for move, found in enumerate(self.results) if found[0] == best]
            self.certain = False
            slips = self._try(self.running, SLIP_WORLDS, budget, stirs=0).sum(axis=0)
            return self.plays[self.running[int(slips.argmax())]]
        field = len(self.running)
        for done in range(1, ROUNDS + 1):
            if len(self.running) == 1 or (done > 1 and self._has_spent(budget)):
                break
            self._round(budget * done / ROUNDS)
            del self.running[max(2, math.ceil(field * 0.7**done)) :]
        return self.plays[self.running[0]]

    def weigh(self, budget: float) -> list[Estimate]:
        for done in range(1, ROUNDS + 1):
            if done > 1 and (self.certain or self._has_spent(budget)):
                break
            if done <= 2 or len(self.running) > 1:
                self._round(budget * done / ROUNDS)
        best = float(self.results[self.running[0]].mean())
        gaps = map(self._gap, range(len(self.plays)))
        return [
            Estimate(play, best + min(gap, 0), error)
            for play, (gap, error) in zip(self.plays, gaps, strict=True)
        ]

    def sheets(self, budget: float) -> Ints:
        """Play every move to the last card. Returns the points by world, move, row and side."""
        self.horizon, rules = 0, self.known.rules
        moves, worlds = [*range(len(self.plays))], 2 * BATCH if self.certain else MOST_WORLDS
        sheets = np.zeros((worlds, len(moves), len(ROWS)), np.int64)
        played = self._try(moves, worlds, budget, int(rules[at.SEATS]), sheets)
        shifts = at.FIELD * np.arange(rules[at.SIDES])
        points: Ints = sheets[: len(played), :, :, np.newaxis] >> shifts & (1 << at.FIELD) - 1
        return points

    def _has_spent(self, budget: float) -> bool:
        return bool(self.workspace.work[0] > budget * WORK_PER_SECOND)

    def _try(
        self, chosen: list[int], worlds: int, budget: float, stirs: int, sheets: Ints = NO_SHEETS
    ) -> Floats:
        """Play the moves out in that many worlds, or until the whole race has cost `budget`."""
        results = np.zeros((worlds, len(chosen)), np.float32)
        luck, trial = self.rng.getrandbits(32), np.zeros(at.POSITION_SIZE, np.int64)
        allowance = int(budget * WORK_PER_SECOND)
        rows = try_moves(
            *self.known, self.moves[chosen], results, sheets, luck, allowance, stirs,
            self.horizon, self.certain, self.weights, self.workspace, trial,
        )  # fmt: skip
        return results[:rows]

    def _round(self, budget: float) -> None:
        worlds = 2 * BATCH if self.certain else MOST_WORLDS // ROUNDS
        found = self._try(self.running, worlds, budget, stirs=int(self.known.rules[at.SEATS]))
        for move, column in zip(self.running, found.T, strict=True):
            self.results[move] = np.concatenate([self.results[move], column])
        gaps = {move: self._gap(move) for move in self.running}
        self.running.sort(key=lambda move: -gaps[move][0])
        if gaps[self.running[0]][0] > 0:
            gaps = {move: self._gap(move) for move in self.running}
        self.running[1:] = [
            move
            for move in self.running[1:]
            if gaps[move][0] + CONFIDENCE * gaps[move][1] > TRIFLE * self.unit
        ]

    def _gap(self, move: int) -> tuple[float, float]:
        """How far a move is ahead of the leader, by playouts and policy together, and the error."""
        leader = self.running[0]
        if move == leader:
            return 0.0, 0.0
        prior = self.priors[move] - self.priors[leader]
        if not len(self.results[move]):
            return prior, POLICY_ERROR * self.unit
        gaps = self.results[move] - self.results[leader][: len(self.results[move])]
        batches = gaps.reshape(-1, BATCH).sum(axis=1) / BATCH
        size = len(batches)
        mean = float(batches.sum()) / size
        # Add one imaginary batch that disagrees, so a few equal results do not look certain.
        doubt = 0 if self.certain else self.unit**2
        variance = (float(np.square(batches - mean).sum()) + doubt) / (size * (size - 1))
        trust = 1 / (1 + variance / (POLICY_ERROR * self.unit) ** 2)
        return trust * mean + (1 - trust) * prior, math.sqrt(trust * variance)
