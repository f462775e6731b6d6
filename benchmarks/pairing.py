"""How long does a Swiss round take to pair? Times are processor time."""

import argparse
import random
import time
from dataclasses import replace

from clubs.tournaments.history import SWISS, A, B, Pairing
from clubs.tournaments.pairing import swiss
from clubs.tournaments.standings import standings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=256)
    parser.add_argument("--rounds", type=int, default=8)
    options = parser.parse_args()
    rng, rounds = random.Random(1), list[Pairing]()
    for number in range(1, options.rounds + 1):
        began = time.process_time()
        lines = standings(range(options.entries), rounds, SWISS)
        points = {line.entry: line.points for line in lines}
        pairing = swiss(list(points), points, rounds)
        print(f"round {number}: {time.process_time() - began:.2f} s")
        played = [replace(meeting, winner=rng.choice((A, B))) for meeting in pairing.meetings]
        rounds.append(Pairing(played, pairing.bye))


if __name__ == "__main__":
    main()
