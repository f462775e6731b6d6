"""Does the review find blunders, spare good moves, and finish soon?

`master` plays whole matches against itself, and each side is reviewed. A long search then looks
for blunders in the same positions, and one of them at a time is put in place of the move made.
Times are processor time.
"""

import argparse
import asyncio
import itertools
import random
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.support import scratch_folder
from games import bots
from games.bots.background import prepare, use_cache
from games.coach.judging import judge
from games.engine import Rules, SeatView, Shuffle, preset_rules

BLUNDER = {"scopa": 1.0, "petrangola": 0.2}
"""Points, or lives. A whole life is all that a hand can cost, so hardly any move loses one."""
LEAST_FOUND, MOST_FALSE_ALARMS, MOST_SECONDS = 0.9, 0.03, 10.0

Turn = tuple[SeatView, str]


def master_match(rules: Rules, seats: int, rng: random.Random) -> Iterator[Turn]:
    shuffle = Shuffle(rng.randbytes(32), ("",) * seats)
    dealer, scores = shuffle.first_dealer(), rules.opening_scores(seats)
    for number in itertools.count():
        position = rules.start(seats, dealer, scores, shuffle.deck(rules, number))
        while (outcome := position.outcome()) is None:
            view = position.view(position.turn)
            move = bots.choose(view, "master", rng.getrandbits(32))
            yield view, move
            position = position.play(move)
        if outcome.winners:
            return
        scores = outcome.scores
        dealer = rules.next_in_play(seats, dealer, scores)


def count_flagged(turns: list[Turn]) -> int:
    async def weigh(view: SeatView, seed: int, budget: float) -> list[bots.Estimate]:
        return bots.weigh(view, seed, budget)

    async def review() -> int:
        return sum(["mistake" in await judge(view, move, weigh) for view, move in turns])

    return asyncio.run(review())


def timed_review(turns: list[Turn], seat: int) -> tuple[int, float]:
    start = time.process_time()
    flagged = count_flagged([turn for turn in turns if turn[0]["seat"] == seat])
    return flagged, time.process_time() - start


def blunders(views: list[SeatView], budget: float, rng: random.Random) -> Iterator[Turn]:
    for view in views:
        best, *others = bots.weigh(view, rng.getrandbits(32), budget)
        if bad := [e.move for e in others if best.value - e.value >= BLUNDER[view["game"]]]:
            yield view, rng.choice(bad)


def measure(preset: str, matches: int, options: argparse.Namespace) -> bool:
    rules, rng = preset_rules(preset), random.Random(options.seed)
    seats = rules.usual_seats()
    prepare(rules.game)
    played = [list(master_match(rules, seats, rng)) for _ in range(matches)]
    reviews = [timed_review(turns, seat) for turns in played for seat in range(seats)]
    alarms, seconds = sum(flagged for flagged, _ in reviews), [spent for _, spent in reviews]
    # A careless player's review is the slow one, since most of the moves get a second look.
    careless = [(view, rng.choice(view["legal"])) for view, _ in max(played, key=len)]
    _, slowest = timed_review(careless, 0)

    choices = [view for turns in played for view, _ in turns if len(view["legal"]) > 1]
    rng.shuffle(choices)
    planted = list(itertools.islice(blunders(choices, options.long, rng), options.blunders))
    found = count_flagged(planted)

    print(f"{preset}, {seats} players, {matches} matches")
    print(f"  planted blunders flagged: {found} of {len(planted)} ({found / len(planted):.1%})")
    print(f"  master's choices flagged: {alarms} of {len(choices)} ({alarms / len(choices):.1%})")
    print(f"  one review: {statistics.fmean(seconds):.1f} s on average, {max(seconds):.1f} at most")
    print(f"  random moves in the longest match's positions: {slowest:.1f} s", flush=True)
    return (
        found >= LEAST_FOUND * len(planted)
        and alarms <= MOST_FALSE_ALARMS * len(choices)
        and max(*seconds, slowest) < MOST_SECONDS
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=["scopa", "petrangola"])
    parser.add_argument("--matches", type=int, default=3, help="for each preset")
    parser.add_argument("--blunders", type=int, default=60, help="at most, for each preset")
    parser.add_argument("--long", type=float, default=1.0, help="the long search's budget")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cache", type=Path, help="a folder that keeps the compiled search")
    options = parser.parse_args()
    use_cache(options.cache or scratch_folder())
    met = [measure(preset, options.matches, options) for preset in options.presets]
    sys.exit(0 if all(met) else "A target was missed.")


if __name__ == "__main__":
    main()
