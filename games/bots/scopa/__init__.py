"""Scopa's computer players. The search, and numba with it, is loaded on first use."""

import random

from games.bots.players import Estimate, Player, SeatView
from games.bots.scopa.plain import club, greedy, novice


def master(view: SeatView, rng: random.Random, budget: float) -> str:
    from games.bots.scopa.search import thinking

    return thinking.choose(view, rng, budget)


def weigh(view: SeatView, rng: random.Random, budget: float) -> list[Estimate]:
    """For each legal move, the mover's expected margin in points over this whole deal."""
    from games.bots.scopa.search import thinking

    return thinking.weigh(view, rng, budget)


def warm_up() -> None:
    from games.bots.scopa.search import thinking

    thinking.warm_up()


PLAYERS: dict[str, Player] = {"greedy": greedy, "novice": novice, "club": club, "master": master}
