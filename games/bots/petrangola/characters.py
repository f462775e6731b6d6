"""The rungs of the ladder between the three plain levels. Each has a habit that shows."""

import random
from itertools import combinations

from games.bots.petrangola.club import club
from games.bots.petrangola.hands import TRIS, knock_threshold, results
from games.bots.petrangola.memory import exchange, turns_taken, without
from games.bots.petrangola.simple import novice
from games.bots.players import SeatView
from games.engine.cards import Cards, rank, suit
from games.engine.petrangola.hands import HEIGHT

MUDDLED = 0.6
"""How often Tartaglia plays any move at all."""
PATIENCE = 3
"""Turns after which nobody chases or hoards any more, so that every hand ends."""
DRAW_WORTH = 30
"""In points, what Arlecchino thinks that two cards of a tris or a run are worth."""
COIN_WORTH = 4
MISERS_BAR = 27
BLUSTER = 4
"""The points that the Capitano will pass up for the pleasure of knocking."""
GLANCE = 0.0003
"""Colombina's budget, whatever the others have."""


def tartaglia(view: SeatView, rng: random.Random, budget: float) -> str:
    if rng.random() < MUDDLED and turns_taken(view) < PATIENCE:
        return str(rng.choice(view["legal"]))
    return novice(view, rng, budget)


def arlecchino(view: SeatView, rng: random.Random, budget: float) -> str:
    """Prefers two cards of a tris or a run to points, even when it is too late."""
    strength = results(view)
    if "leave" in view["legal"] or turns_taken(view) >= PATIENCE:
        return novice(view, rng, budget)

    def merit(move: str) -> float:
        hope = DRAW_WORTH if _is_a_draw(_hand_after(view, move)) else 0
        is_idle = move == "knock" and strength[move] < TRIS and view["knocker"] is None
        return max(strength[move], hope) + strength[move] / 100 - is_idle

    return max(strength, key=merit)


def pantalone(view: SeatView, rng: random.Random, budget: float) -> str:
    """Counts every coin as more than it is, until somebody knocks."""
    strength = results(view)
    if "leave" in view["legal"]:
        return "knock" if strength["knock"] >= MISERS_BAR else "leave"
    is_hoarding = view["knocker"] is None and turns_taken(view) < PATIENCE
    if view["knocker"] is None and strength["knock"] >= MISERS_BAR:
        return "knock"

    def merit(move: str) -> tuple[int, bool]:
        coins = sum(suit(card) == "D" for card in _hand_after(view, move))
        return strength[move] + COIN_WORTH * coins * is_hoarding, move == "knock"

    return max(strength, key=merit)


def capitano(view: SeatView, rng: random.Random, budget: float) -> str:
    """Knocks as soon as he has anything, unless the table offers much more."""
    strength = results(view)
    best, held = max(strength, key=strength.__getitem__), strength["knock"]
    bar = knock_threshold(sum(lives > 0 for lives in view["lives"]))
    if "leave" in view["legal"]:
        return "knock" if held >= bar else "leave"
    is_content = view["knocker"] is None and held >= bar and strength[best] - held <= BLUSTER
    return "knock" if is_content or strength[best] <= held else best


def colombina(view: SeatView, rng: random.Random, budget: float) -> str:
    """Swaps as `club` does, but plays a handful of deals out to see when to knock."""
    from games.bots.petrangola import search

    usual = club(view, rng, budget)
    if view["knocker"] is not None or "leave" in view["legal"]:
        return usual
    searched = search.master(view, rng, GLANCE)
    return searched if "knock" in (usual, searched) else usual


def _hand_after(view: SeatView, move: str) -> Cards:
    gives, takes = exchange(move)
    return without(view["hand"], gives) + takes


def _is_a_draw(hand: Cards) -> bool:
    return any(
        rank(one) == rank(other)
        or (suit(one) == suit(other) and abs(HEIGHT[rank(one)] - HEIGHT[rank(other)]) == 1)
        for one, other in combinations(hand, 2)
    )
