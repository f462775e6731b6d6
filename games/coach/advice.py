"""The move that a hint gives: `master`'s if this process can search just now, else `club`'s."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from core.threads import on_loop
from games import bots
from games.bots.levels import SEARCHING_LEVEL
from games.bots.pool import FALLBACK_LEVEL, BotPool
from games.engine import SeatView

PATIENCE_SECONDS = 1.5

# Few of the server's threads may wait for a search, so that hints never keep moves waiting.
_waiting = threading.BoundedSemaphore(2)
_pool: BotPool | None = None


@contextmanager
def given_by(pool: BotPool | None) -> Iterator[None]:
    global _pool
    _pool = pool
    try:
        yield
    finally:
        _pool = None


def best_move(view: SeatView) -> str:
    """The seed is fixed, so that asking twice gives the same hint."""
    if (pool := _pool) and _waiting.acquire(blocking=False):
        search = on_loop(pool.choose(view, SEARCHING_LEVEL, seed=0))
        try:
            return search.result(PATIENCE_SECONDS)
        except TimeoutError:
            search.cancel()
        finally:
            _waiting.release()
    return bots.choose(view, FALLBACK_LEVEL)
