"""For a game with no reasons of its own."""

from collections.abc import Iterator

from games.coach.reasons import Reason
from games.engine import SeatView


def least_mistake(view: SeatView) -> float:
    return 0.3


def find(view: SeatView, played: str, better: str) -> Iterator[Reason]:
    return iter(())
