"""`master`: try every move on the same sampled deals, and drop those that fall clearly behind."""

import random
from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np

from games.bots.petrangola import compiled, sampling
from games.bots.petrangola.compiled import KNOCK, NOBODY, SPLITS, Bytes, Ints
from games.bots.petrangola.hands import TRIS, knock_threshold, results, rules_of
from games.bots.petrangola.memory import Rival, Turn, check, exchange, rivals, turns_taken, without
from games.bots.players import Contrast, Estimate, SeatView
from games.engine.cards import SUITS, rank
from games.engine.petrangola.hands import HEIGHT
from games.engine.petrangola.rules import PetrangolaRules

# A budget is turned into work at this rate, never measured by a clock, so moves can be repeated.
# Playing a hand out costs about one unit for each player.
WORK_PER_SECOND = 4_000_000
ROUNDS = (0.1, 0.1, 0.2, 0.2, 0.4)  # shares of the work
FEWEST_DEALS = 16
MOST_DEALS = 1_000_000
CLEARLY = 3.0  # standard errors
PATIENCE = 5  # turns after which only a better hand or a knock will do, so that every hand ends
REMEMBERED_TURNS = 6


def master(view: SeatView, rng: random.Random, budget: float) -> str:
    moves = view["legal"]
    if turns_taken(view) >= PATIENCE:
        strength = results(view)
        moves = [m for m in moves if m == "knock" or strength[m] > strength["knock"]]
    return _race(view, moves, rng, budget, until_decided=True)[0].move


def weigh(view: SeatView, rng: random.Random, budget: float) -> list[Estimate]:
    return _race(view, view["legal"], rng, budget, until_decided=False)


def compare(view: SeatView, moves: list[str], rng: random.Random, budget: float) -> list[Contrast]:
    encoded = EncodedView(view)
    plans = [_plans(encoded, move) for move in moves]
    every_plan = np.array([*plans[0], *plans[1]], np.int64)
    work = budget * WORK_PER_SECOND / len(encoded.lives) / len(every_plan)
    deals = int(min(max(work, FEWEST_DEALS), MOST_DEALS))
    outcomes = encoded.play_out(every_plan, deals, rng.getrandbits(32))
    by_move = np.split(outcomes, [len(plans[0])])
    changes = np.array([rows[rows.sum(axis=1).argmax()] for rows in by_move])

    def contrast(topic: str, change: int) -> Contrast:
        happened = (changes == change).astype(float)
        gains = change * (happened[1] - happened[0])
        first, second = happened.mean(axis=1).tolist()
        error = float(gains.std(ddof=1)) / deals**0.5
        return Contrast(topic, True, True, first, second, float(gains.mean()), error)

    return [contrast("life_lost", -1), contrast("life_gained", 1)]


@lru_cache(maxsize=16)
def strengths(rules: PetrangolaRules) -> Bytes:
    return compiled.strengths(_ints(HEIGHT[name] for name in _ranks(rules)), rules.ace_low)


@cache
def numbers(rules: PetrangolaRules) -> dict[str, int]:
    return {
        name + suit: compiled.SUIT_SIZE * s + place
        for s, suit in enumerate(SUITS)
        for place, name in enumerate(_ranks(rules))
    }


def _ranks(rules: PetrangolaRules) -> list[str]:
    return sorted({rank(card) for card in rules.cards()}, key=HEIGHT.__getitem__)


class EncodedView:
    """A seat view in the compiled code's terms, with the mover as player 0."""

    def __init__(self, view: SeatView) -> None:
        check(view)
        others = rivals(view)
        seats = [view["seat"], *(rival.seat for rival in others)]
        held = [view["hand"], *(rival.known for rival in others)]
        self.rules = rules_of(view)
        self.number = numbers(self.rules)
        self.strength = strengths(self.rules)
        self.known = np.array([self._hand(cards) for cards in held], np.int64)
        self.hidden = _ints(3 - len(cards) for cards in held)
        self.table = _ints(self._sorted(view["table"]))
        self.lives = _ints(view["lives"][seat] for seat in seats)
        self.knocker = NOBODY if view["knocker"] is None else seats.index(view["knocker"])
        seen = [*view["table"], *(card for cards in held for card in cards)]
        self.unseen = _ints(self._sorted(without(self.rules.cards(), seen)))
        self.bar = knock_threshold(len(seats))
        read = [p for p, rival in enumerate(others, 1) if rival.turns and self.hidden[p]]
        self.read = _ints(sorted(read, key=lambda player: player != self.knocker))
        self.likely = np.empty((len(read), sampling.LIKELY_HANDS, 3), np.int64)
        for row, player in enumerate(self.read):
            self.likely[row] = self._likely_hands(others[player - 1])

    def first_move(self, move: str) -> int:
        if move == "leave":
            return compiled.LEAVE
        return self._split([*self.known[0], *self.table], *exchange(move))

    def play_out(self, plans: Ints, deals: int, seed: int) -> Bytes:
        return sampling.play_out(
            self.strength,
            self.known,
            self.hidden,
            self.table,
            self.lives,
            self.knocker,
            self.unseen,
            self.read,
            self.likely,
            self.bar,
            self.rules.swap_all_knocks,
            self.rules.three_aces_life,
            plans,
            deals,
            seed,
        )

    def _sorted(self, cards: Iterable[str]) -> list[int]:
        return sorted(self.number[card] for card in cards)

    def _hand(self, cards: Iterable[str]) -> list[int]:
        return [NOBODY, NOBODY, NOBODY, *self._sorted(cards)][-3:]

    def _split(self, six: list[int], gives: Iterable[str], takes: Iterable[str]) -> int:
        moved: set[int] = set()
        for cards, places in ((gives, range(3)), (takes, range(3, 6))):
            for card in self._sorted(cards):
                moved.add(next(i for i in places if six[i] == card and i not in moved))
        return _SPLIT_KEEPING[tuple(sorted(moved ^ {0, 1, 2}))]

    def _likely_hands(self, rival: Rival) -> Ints:
        turns = np.array([self._turn(turn) for turn in rival.turns[-REMEMBERED_TURNS:]], np.int64)
        hidden = 3 - len(rival.known)
        return sampling.likely_hands(self.strength, self.unseen, hidden, turns, self.bar)

    def _turn(self, turn: Turn) -> list[int]:
        six = self._hand(turn.shown) + self._hand(turn.table)
        phase = sampling.LAST_LAP if turn.last_lap else sampling.OPEN
        split = self._split(six, turn.gives, turn.takes)
        return [*six, split, phase if turn.table else sampling.DEALING]


_SPLIT_KEEPING = {tuple(split[:3]): number for number, split in enumerate(SPLITS.tolist())}


def _ints(values: Iterable[int]) -> Ints:
    return np.array(list(values), np.int64)


def _plans(encoded: EncodedView, move: str) -> list[tuple[int, int, int]]:
    """A move with each way of going on from it. It is worth as much as the best of them."""
    first = encoded.first_move(move)
    if first == KNOCK or encoded.knocker != NOBODY:
        return [(first, 0, 0)]
    return [(first, 0, 3), (first, encoded.bar + 2, 8), (first, TRIS, 0)]


def _race(
    view: SeatView, moves: list[str], rng: random.Random, budget: float, until_decided: bool
) -> list[Estimate]:
    """Estimates for the moves, the best first."""
    encoded = EncodedView(view)
    # Among moves that the deals cannot tell apart, the first wins: the one with the best hand.
    strength = results(view)
    moves = sorted(moves, key=lambda move: (-strength.get(move, 0), move != "knock", move))
    names = [move for move in moves for _ in _plans(encoded, move)]
    plans = np.array([plan for move in moves for plan in _plans(encoded, move)], np.int64)

    running = np.arange(len(plans))
    outcomes = np.empty((len(plans), 0), np.int8)
    behind, errors = np.zeros(len(plans)), np.zeros(len(plans))
    for share in ROUNDS:
        work = share * budget * WORK_PER_SECOND / len(encoded.lives) / len(running)
        deals = int(min(max(work, FEWEST_DEALS), MOST_DEALS))
        fresh = encoded.play_out(plans[running], deals, rng.getrandbits(32))
        outcomes = np.hstack([outcomes, fresh])
        leader = int(outcomes.sum(axis=1).argmax())
        best, value = int(running[leader]), float(outcomes[leader].mean())
        for plan, row in zip(running.tolist(), outcomes, strict=True):
            gaps = outcomes[leader] - row
            behind[plan], errors[plan] = gaps.mean(), gaps.std(ddof=1) / len(gaps) ** 0.5
        close = behind[running] <= CLEARLY * errors[running]
        running, outcomes = running[close], outcomes[close]
        if until_decided and len({names[plan] for plan in running}) == 1:
            break

    estimates: dict[str, Estimate] = {}
    for plan in sorted(range(len(plans)), key=lambda plan: (plan != best, behind[plan])):
        estimate = Estimate(
            names[plan], max(-1.0, value - float(behind[plan])), float(errors[plan])
        )
        estimates.setdefault(names[plan], estimate)
    return list(estimates.values())
