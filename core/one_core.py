"""On Linux, a busy server keeps its threads on one core.

Python runs one thread at a time, and may change thread at each column that it reads from SQLite.
Spread over several cores, the threads spend most of their time waking each other and moving
objects from one core's cache to another's. Here they share a core and do not interrupt each other,
which leaves the other cores to searches, passwords and other processes.
"""

import asyncio
import os
import random
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

LOOK_SECONDS = 1.0
BUSY = 0.15
"""The share of a core above which the process is confined."""
WORTH_MOVING = 0.25
"""How much more of another core must be free, since a move costs the caches."""

_lock = threading.Lock()
_allowed: set[int] = set()
"""The cores that the process was given. Empty unless `keep` is running."""
_core: int | None = None
_away: set[int] = set()
"""The threads that have `left`."""


async def keep() -> None:
    """Until cancelled. It respects `taskset`, and leaves a process under `chrt` alone."""
    with suppress(OSError):  # a sandbox may refuse, and musl does
        if sys.platform == "linux" and os.sched_getscheduler(0) == os.SCHED_OTHER:
            _allowed.update(os.sched_getaffinity(0))
    if not _allowed:
        return
    try:
        while True:
            start, own, before = time.monotonic(), time.process_time(), _seconds_worked()
            await asyncio.sleep(LOOK_SECONDS)
            seconds, after = time.monotonic() - start, _seconds_worked()
            loads = {n: (after[n] - before[n]) / seconds for n in _allowed & {*before} & {*after}}
            _move_to(choose(_core, (time.process_time() - own) / seconds, loads))
    finally:
        _move_to(None)
        _allowed.clear()


def choose(core: int | None, own_load: float, loads: dict[int, float]) -> int | None:
    """The core for a process that is now on `core`. None leaves that to the system."""
    if own_load < BUSY or not loads:
        return None
    freest = min(loads, key=loads.__getitem__)
    if core is None or core not in loads:
        return freest
    is_crowded = loads[core] - own_load > loads[freest] + WORTH_MOVING
    # By chance, or two servers on one core would always move together.
    return freest if is_crowded and random.random() < 0.5 else core


@contextmanager
def left() -> Iterator[None]:
    """Run on any core: to hash a password, or to start a process, which would inherit ours."""
    thread = threading.get_native_id()
    with _lock:
        _away.add(thread)
        _place(thread, None)
    try:
        yield
    finally:
        with _lock:
            _away.discard(thread)
            _place(thread, _core)


def _move_to(core: int | None) -> None:
    global _core
    with _lock:
        if core is None and _core is None:
            return
        _core = core
        for thread in threading.enumerate():
            if thread.native_id and thread.native_id not in _away:
                _place(thread.native_id, core)


def _place(thread: int, core: int | None) -> None:
    if sys.platform == "linux" and _allowed:
        with suppress(OSError):  # the thread has ended, or a sandbox forbids this
            os.sched_setaffinity(thread, _allowed if core is None else {core})
            policy = os.SCHED_OTHER if core is None else os.SCHED_BATCH
            os.sched_setscheduler(thread, policy, os.sched_param(0))


def _seconds_worked() -> dict[int, float]:
    """By each core, apart from work at a low priority, which gives way. See proc_stat(5)."""
    worked = {}
    with suppress(OSError):
        for line in Path("/proc/stat").read_text().splitlines():
            name, *ticks = line.split(maxsplit=4)
            if name.startswith("cpu") and name != "cpu":
                user, _nice, system = map(int, ticks[:3])
                worked[int(name.removeprefix("cpu"))] = (user + system) / os.sysconf("SC_CLK_TCK")
    return worked
