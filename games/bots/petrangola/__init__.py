"""Petrangola's computer players. The search is imported on first use, since it loads numba."""

import random

from games.bots.petrangola import characters
from games.bots.petrangola.club import club
from games.bots.petrangola.simple import greedy, novice
from games.bots.players import Contrast, Estimate, Player, SeatView


def master(view: SeatView, rng: random.Random, budget: float) -> str:
    from games.bots.petrangola import search

    return search.master(view, rng, budget)


def weigh(view: SeatView, rng: random.Random, budget: float) -> list[Estimate]:
    """Each move's value is the expected change in the mover's lives at this hand's showdown."""
    from games.bots.petrangola import search

    return search.weigh(view, rng, budget)


def compare(view: SeatView, moves: list[str], rng: random.Random, budget: float) -> list[Contrast]:
    """How often the mover loses a life after either move, and how often it gains one."""
    from games.bots.petrangola import search

    return search.compare(view, moves, rng, budget)


def warm_up() -> None:
    # A rival has moved, so that reading its hand is compiled too.
    view = {
        "rules": {"deck": 52, "ace_low": False},
        "seats": 2,
        "seat": 0,
        "hand": ["AD", "2C", "3S"],
        "table": ["4B", "5B", "6D"],
        "legal": ["knock", "2C>6D"],
        "moves": [{"seat": 1, "move": "knock"}],
        "lives": [1, 1],
        "knocker": 1,
    }
    weigh(view, random.Random(0), 0)


PLAYERS: dict[str, Player] = {
    "greedy": greedy,
    "novice": novice,
    "club": club,
    "master": master,
    "tartaglia": characters.tartaglia,
    "arlecchino": characters.arlecchino,
    "pantalone": characters.pantalone,
    "capitano": characters.capitano,
    "colombina": characters.colombina,
}
