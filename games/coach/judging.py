"""Judge one move by the seat view that its player had. Free of Django.

One search clears most moves. A move that looks bad is searched again, and only the new searches
can mark it as a mistake, so that bad luck in the first search is not counted as evidence.
"""

import math
from collections.abc import Awaitable, Callable, Sequence
from statistics import fmean
from typing import NamedTuple, NotRequired, TypedDict

from games.bots import Contrast, Estimate
from games.coach.reasons import GENERAL, Reason, explain, from_playouts, reasoner
from games.engine import SeatView

Weigh = Callable[[SeatView, int, float], Awaitable[list[Estimate]]]
"""`games.bots.weigh`, wherever it runs."""
Compare = Callable[[SeatView, str, str, int, float], Awaitable[list[Contrast]]]
"""`games.bots.compare`, likewise."""

BUDGET = 0.2
"""Seconds for one search: the longest that a live table's computer waits behind a review."""
FEWEST_LOOKS, MOST_LOOKS = 2, 6
CONFIDENCE = 3.0
"""The standard errors by which a mistake must be behind."""
MOST_LESSONS = 5
"""A review shows this many of the costliest mistakes."""


class Mistake(TypedDict):
    better: str
    cost: float
    reasons: list[Reason]


class Verdict(TypedDict):
    prospects: float
    """The deal's expected margin, had the best move been made."""
    mistake: NotRequired[Mistake]


class _Gap(NamedTuple):
    best: str
    prospects: float
    cost: float
    error: float


async def judge(view: SeatView, move: str, weigh: Weigh, compare: Compare | None = None) -> Verdict:
    """With `compare`, a mistake that no rule of thumb explains gets what the search saw."""
    least = reasoner(view["game"]).least_mistake(view)
    gap = _gap([await weigh(view, 0, BUDGET)], move)
    if gap.cost + gap.error < least:
        return {"prospects": round(gap.prospects, 3)}

    looks: list[list[Estimate]] = []
    for seed in range(1, MOST_LOOKS + 1):
        looks.append(await weigh(view, seed, BUDGET))
        gap = _gap(looks, move)
        if gap.cost + gap.error < least:
            break
        if seed >= FEWEST_LOOKS and gap.cost >= max(least, CONFIDENCE * gap.error):
            reasons = explain(view, move, gap.best)
            if compare and reasons[0]["kind"] == GENERAL:
                reasons = from_playouts(await compare(view, move, gap.best, 0, BUDGET)) or reasons
            return {
                "prospects": round(gap.prospects, 3),
                "mistake": {"better": gap.best, "cost": round(gap.cost, 3), "reasons": reasons},
            }
    return {"prospects": round(gap.prospects, 3)}


def _gap(looks: Sequence[Sequence[Estimate]], move: str) -> _Gap:
    """How far `move` is behind the best, over independent searches."""
    by_move = [{estimate.move: estimate for estimate in look} for look in looks]
    values = {each: fmean(look[each].value for look in by_move) for each in by_move[0]}
    best = max(values, key=values.__getitem__)
    errors = [look[each].error for look in by_move for each in (best, move) if best != move]
    return _Gap(best, values[best], values[best] - values[move], math.hypot(*errors) / len(looks))
