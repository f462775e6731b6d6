"""A bar for each day, in which the games are stacked. Lengths are percentages of the chart."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from games.engine import GAMES


class Bar(NamedTuple):
    day: date
    game: int
    title: str
    amount: int
    x: str
    y: str
    w: str
    h: str


class Chart(NamedTuple):
    bars: list[Bar]
    highest: int


def chart_of(counts: Sequence[tuple[date, Sequence[int]]]) -> Chart:
    highest, room = max(sum(by_game) for _day, by_game in counts), 100 / len(counts)
    bars = []
    for column, (day, by_game) in enumerate(counts):
        top = 100.0
        for number, (rules, count) in enumerate(zip(GAMES.values(), by_game, strict=True)):
            if count:
                height = 100 * count / highest
                top -= height
                box = (room * (column + 0.1), top, room * 0.8, height)
                bars.append(Bar(day, number, rules.title, count, *(f"{n:.2f}" for n in box)))
    return Chart(bars, highest)
