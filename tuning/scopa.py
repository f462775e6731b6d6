"""Train the networks of Scopa's playout policy by self-play: `python -m tuning.scopa`.

This is policy iteration. Each step plays every move of a few thousand positions out with the
present network, and moves the network's worths towards the differences between the results.
"""

import argparse
import random
from pathlib import Path
from typing import Any

import numpy as np

from games.bots.scopa.search import layout as at
from games.bots.scopa.search.bits import Floats, Ints
from games.bots.scopa.search.encoding import encode_rules
from games.bots.scopa.search.network import BIAS_ROW, INPUTS, OUTPUT_ROW, ROWS, WIDTH
from games.bots.scopa.search.playout import new_desk
from games.bots.scopa.search.weights import FOLDER

from .selfplay import gather

NAMES = [table + aim for aim in ("", "-a-perdere") for table in ("duel", "scopone", "crowd")]
BATCH = 4096
FOCUS = 0.4
"""Moves this many points below the best count 1/e as much: their exact worth matters less."""

CLASSIC: dict[str, Any] = {
    "deal": "three", "carte": "most", "denari": True, "settebello": True, "primiera": True,
    "scopa": True, "rebello": False, "napula": "no", "accuse": "no", "asso": "no",
    "ace_takes_itself": "no", "last_scopa": False, "single_captures": False,
    "fewest_cards": False, "primiera_four_suits": False, "a_perdere": False,
}  # fmt: skip
VARIANTS: list[dict[str, Any]] = [
    {"carte": "each", "denari": False, "settebello": False, "primiera": False, "scopa": False,
     "asso": "piglia_tutto", "single_captures": True},
    {"asso": "piglia_tutto"},
    {"rebello": True, "asso": "sbarazzino", "accuse": "auto"},
    {"napula": "napoleone"},
]  # fmt: skip


def draw_rules(name: str, rng: random.Random) -> Ints:
    """Mostly the classic rules, often a preset's, and sometimes any house's."""
    options = dict(CLASSIC)
    if rng.random() < 0.35:
        options |= rng.choice(VARIANTS)
    if rng.random() < 0.2:
        for key in rng.sample(sorted(CLASSIC.keys() - {"deal"}), 4):
            options[key] = rng.choice(at.CHOICES.get(key, (False, True)))
    if options["asso"] == "no":
        options["ace_takes_itself"] = "no"
    options["a_perdere"] = name.endswith("a-perdere")
    if name.startswith("scopone"):
        options |= {"deal": rng.choice(["scopone", "scientifico"]), "accuse": "no"}
        return encode_rules(options, 4)
    return encode_rules(options, 2 if name.startswith("duel") else rng.choice([3, 4, 4, 6]))


def gradient(weights: Floats, inputs: Floats, results: Floats, starts: Ints) -> Floats:
    """Of the squared error in each move's worth relative to the others of its position."""
    first = np.maximum(inputs @ weights[:INPUTS], 0)
    second = np.maximum(first @ weights[INPUTS:BIAS_ROW] + weights[BIAS_ROW], 0)
    worths = second @ weights[OUTPUT_ROW]

    def by_position(combine: np.ufunc, values: Floats) -> Floats:
        return np.repeat(combine.reduceat(values, starts[:-1]), np.diff(starts))

    share = np.exp((worths - by_position(np.maximum, worths)) / FOCUS) + 0.1
    error = worths - results
    error -= by_position(np.add, share * error) / by_position(np.add, share)
    output_slope = (share * error / len(error)).astype(np.float32)
    second_slope = np.outer(output_slope, weights[OUTPUT_ROW]) * (second > 0)
    first_slope = second_slope @ weights[INPUTS:BIAS_ROW].T * (first > 0)
    return np.vstack(
        [inputs.T @ first_slope, first.T @ second_slope, second_slope.sum(0), output_slope @ second]
    )


def train(name: str, weights: Floats, steps: int, rate: float, seed: int) -> Floats:
    """Adam, with a learning rate that falls to nothing."""
    rng = random.Random(seed)
    rule_sets = np.array([draw_rules(name, rng) for _ in range(2000)])
    desk, scratch = new_desk(), np.zeros((4, at.MAX_MOVES), np.int64)
    inputs, results = np.zeros((BATCH, INPUTS), np.float32), np.zeros(BATCH, np.float32)
    starts = np.zeros(BATCH, np.int64)
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(1, steps + 1):
        batch = rng.getrandbits(32)
        size = gather(rule_sets, weights, batch, desk, scratch, inputs, results, starts)
        rows = starts[size]
        slope = gradient(weights, inputs[:rows], results[:rows], starts[: size + 1])
        mean += 0.1 * (slope - mean)
        square += max(0.005, 1 / step) * (slope * slope - square)
        pace = rate * min(step / 50, 1 - step / steps)
        weights -= pace * (mean / (np.sqrt(square) + 1e-7) + 0.01 * weights)
        if step % 500 == 0:
            print(f"{name}: step {step} of {steps}", flush=True)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NETWORK", help=f"default: {' '.join(NAMES)}")
    parser.add_argument("--steps", type=int, default=20_000)
    parser.add_argument("--rate", type=float, default=0.004, help="the highest learning rate")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start", type=Path, help="a network to go on from; default: random")
    parser.add_argument("--out", type=Path, default=FOLDER, help="default: the shipped networks")
    args = parser.parse_args()
    if unknown := set(args.names) - set(NAMES):
        parser.error(f"no network is called {', '.join(sorted(unknown))}")
    args.out.mkdir(parents=True, exist_ok=True)
    for name in args.names or NAMES:
        fresh = np.random.default_rng(args.seed).normal(0, 0.1, (ROWS, WIDTH))
        weights = (np.load(args.start) if args.start else fresh).astype(np.float32)
        weights = train(name, weights, args.steps, args.rate, args.seed)
        np.save(args.out / f"{name}.npy", weights.astype(np.float16))


if __name__ == "__main__":
    main()
