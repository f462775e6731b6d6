"""How long Scopa's computers think when the table offers hundreds of fifteens.

All twenty even cards are laid, one by one, and then the deal is played to its end. Each level is
timed at every position, by processor time.
"""

import random
import sys
import time

from benchmarks.support import scratch_folder
from games import bots
from games.bots.background import prepare, use_cache
from games.engine.cards import DECK_40
from games.engine.game import Position
from games.engine.scopa.rules import ScopaRules
from games.engine.scopa.values import VALUE

MOST_SECONDS = 0.25
TABLES = [
    (2, ScopaRules(capture="fifteen")),
    (2, ScopaRules(capture="fifteen", a_perdere=True)),
    (3, ScopaRules(capture="fifteen")),
    (4, ScopaRules(capture="fifteen")),
    (6, ScopaRules(capture="fifteen", teams="alone")),
    (4, ScopaRules(capture="fifteen", deal="scopone")),
    (4, ScopaRules(capture="fifteen", deal="scientifico", teams="alone")),
]


def crowding(rules: ScopaRules, seats: int) -> list[Position]:
    """A deal's positions, until every even card is on the table."""
    even = [card for card in DECK_40 if VALUE[card] % 2 == 0]
    odd = sorted(set(DECK_40) - set(even), key=lambda card: (VALUE[card], card))
    opening = list(even[: len(rules.opening(seats, DECK_40))])
    laid, dealt = even[len(opening) :], seats * rules.hand_size
    deck: list[str] = []
    for first in range(0, 40 - len(opening), dealt):
        turns = range(first, first + dealt)
        for turn in sorted(turns, key=lambda turn: turn % seats):
            deck.append(laid[turn] if turn < len(laid) else odd.pop(0))
        deck += [] if first else opening
    positions = [rules.start(seats, seats - 1, rules.opening_scores(seats), deck)]
    for card in laid:
        positions.append(positions[-1].play(card))
    return positions


def main() -> None:
    use_cache(scratch_folder())
    prepare("scopa")
    longest, widest, rng = {"club": 0.0, "master": 0.0}, 0, random.Random(0)
    for seats, rules in TABLES:
        positions = crowding(rules, seats)
        while legal := positions[-1].legal_moves():
            positions.append(positions[-1].play(rng.choice(legal)))
        for position in positions[:-1]:
            view = position.view(position.turn)
            widest = max(widest, len(view["legal"]))
            for level in longest:
                began = time.process_time()
                bots.choose(view, level)
                longest[level] = max(longest[level], time.process_time() - began)
    print(f"Up to {widest} legal moves")
    for level, seconds in longest.items():
        print(f"  {level}: {seconds:.3f} s at most")
    sys.exit(0 if max(longest.values()) <= MOST_SECONDS else "The target was missed.")


if __name__ == "__main__":
    main()
