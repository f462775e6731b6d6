import random
import tempfile
from pathlib import Path

import pytest

from games.bots import choose
from games.bots.background import use_cache

CACHE = pytest.StashKey[Path]()


def pytest_configure(config):
    """Compile once for every test, child process and run. This comes before numba's import."""
    kept = getattr(config, "cache", None)
    config.stash[CACHE] = kept.mkdir("bots") if kept else Path(tempfile.mkdtemp())
    use_cache(config.stash[CACHE])


@pytest.fixture
def compiled_cache(pytestconfig):
    return pytestconfig.stash[CACHE]


@pytest.fixture
def positions():
    """Play a deal from a seed, and give each position in which somebody is to move."""

    def play(rules, seats, seed, level="random", scores=None):
        rng = random.Random(seed)
        scores = scores or rules.opening_scores(seats)
        deck = list(rules.cards())
        rng.shuffle(deck)
        while rules.misdeal(seats, tuple(deck)):
            rng.shuffle(deck)
        position = rules.start(seats, rng.choice(rules.in_play(seats, scores)), scores, deck)
        while position.turn is not None:
            yield position
            position = position.play(choose(position.view(position.turn), level, seed, 0.001))

    return play
