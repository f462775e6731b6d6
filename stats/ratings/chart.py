"""A rating's history, laid out for `stats/rating_chart.html`."""

import math
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from stats.models import RatingChange

SHOWN = 100
_STEP = 50


@dataclass(frozen=True, slots=True)
class Point:
    at: datetime
    rating: int
    x: str
    y: str
    """From 0 to 100, as text: a template would write a number with the language's comma."""


@dataclass(frozen=True, slots=True)
class Chart:
    points: list[Point]
    """The first is the rating before the earliest match shown."""
    low: int
    high: int


def chart_of(user_id: int, game: str) -> Chart | None:
    changes = RatingChange.objects.filter(user=user_id, game=game).order_by("-pk")
    rows: list[Any] = list(changes.values_list("seat__ended_at", "rating", "before")[:SHOWN])[::-1]
    if not rows:
        return None
    history = [(rows[0][0], rows[0][2][0]), *((at, rating) for at, rating, _before in rows)]
    low = math.floor(min(rating for _at, rating in history) / _STEP) * _STEP
    high = math.floor(max(rating for _at, rating in history) / _STEP + 1) * _STEP
    points = [
        Point(
            at,
            round(rating),
            f"{100 * n / len(rows):.1f}",
            f"{100 * (high - rating) / (high - low):.1f}",
        )
        for n, (at, rating) in enumerate(history)
    ]
    return Chart(points, low, high)
