from games.bots import Estimate
from tests.third_game.engine import strength


def highest(view, rng, budget):
    return max(view["legal"], key=strength)


def weigh(view, rng, budget):
    return [Estimate(move, strength(move) / 10, 0.0) for move in view["legal"]]


def warm_up():
    pass


PLAYERS = dict.fromkeys(("greedy", "novice", "club", "master"), highest)
