"""`club`: remembers the cards picked up, and looks at what each rival could make of the table."""

import random
from math import prod
from statistics import fmean

from games.bots.petrangola.hands import best_strength, knock_threshold, results, rules_of
from games.bots.petrangola.memory import Rival, exchange, rivals, turns_taken, without
from games.bots.players import SeatView
from games.engine.cards import Cards

GUESSES = 8  # at each rival's hidden cards
SAFE = 0.1  # the risk of losing at which a knock is worth it
CANDIDATES = 4
GIFT = 0.5  # what a point left for the next player costs, in points of its own
OUT_OF_DANGER = 25  # points above which it no longer matters what anybody holds
PATIENCE = 3  # turns after which only a better hand or a knock will do, so that every hand ends


def club(view: SeatView, rng: random.Random, budget: float) -> str:
    others = rivals(view)
    after = results(view)
    held = after.pop("knock")
    if "leave" in view["legal"]:
        return "knock" if held >= knock_threshold(len(others) + 1) else "leave"

    table = tuple(view["table"])
    guesses = _guesses(view, others, rng)
    least = held + 1
    if view["knocker"] is None:
        if max(after.values(), default=0) <= held and _risk(view, held, guesses) <= SAFE:
            return "knock"
        if turns_taken(view) < PATIENCE:
            least = held  # a hand too weak to knock on may trade an idle card and wait
    swaps = sorted((m for m in after if after[m] >= least), key=lambda m: (-after[m], m))
    if not swaps or not others[0].plays_again:
        return swaps[0] if swaps else "knock"

    def merit(move: str) -> float:
        gives, takes = exchange(move)
        ends = (best_strength(hand + without(table, takes) + gives, view) for hand in guesses[0])
        return after[move] - GIFT * fmean(min(end, OUT_OF_DANGER) for end in ends)

    return max(swaps[:CANDIDATES], key=merit)


def _guesses(view: SeatView, others: list[Rival], rng: random.Random) -> list[list[Cards]]:
    """For each rival, some hands that it may hold: what it picked up, and cards not yet seen."""
    seen = [*view["table"], *view["hand"], *(card for rival in others for card in rival.known)]
    unseen = without(rules_of(view).cards(), seen)
    return [
        [(*rival.known, *rng.sample(unseen, 3 - len(rival.known))) for _ in range(GUESSES)]
        for rival in others
    ]


def _risk(view: SeatView, held: int, guesses: list[list[Cards]]) -> float:
    """The chance of holding the worst hand, if every rival gets one more go at this table."""
    return prod(
        fmean(best_strength((*hand, *view["table"]), view) >= held for hand in hands)
        for hands in guesses
    )
