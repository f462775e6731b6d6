"""Scopa's computer players. The search, and numba with it, is loaded on first use."""

import random

from games.bots.players import Contrast, Estimate, Player, SeatView
from games.bots.scopa import characters
from games.bots.scopa.plain import club, greedy, novice


def master(view: SeatView, rng: random.Random, budget: float) -> str:
    from games.bots.scopa.search import thinking

    return thinking.choose(view, rng, budget)


def minimax(view: SeatView, rng: random.Random, budget: float) -> str:
    from games.bots.scopa.search.minimax import choose

    return choose(view, rng)


def weigh(view: SeatView, rng: random.Random, budget: float) -> list[Estimate]:
    """For each legal move, the mover's expected margin in points over this whole deal."""
    from games.bots.scopa.search import thinking

    return thinking.weigh(view, rng, budget)


def compare(view: SeatView, moves: list[str], rng: random.Random, budget: float) -> list[Contrast]:
    """What each row of the score sheet comes to after either move, for the mover and the others."""
    from games.bots.scopa.search import contrast

    return contrast.compare(view, moves, rng, budget)


def warm_up() -> None:
    from games.bots.scopa.search import thinking

    thinking.warm_up()


PLAYERS: dict[str, Player] = {
    "greedy": greedy,
    "minimax": minimax,
    "novice": novice,
    "club": club,
    "master": master,
    **characters.PLAYERS,
}
