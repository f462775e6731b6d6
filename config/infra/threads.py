"""The fixed set of threads on which all of the server's queries run."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar

from django.db import close_old_connections

THREADS = 8
LULL_PATIENCE_SECONDS = 0.2

_P = ParamSpec("_P")
_T = TypeVar("_T")
_pool = ThreadPoolExecutor(THREADS, thread_name_prefix="circolo")
_caller = threading.local()


class _Traffic:
    """How much work one event loop has on the threads."""

    def __init__(self) -> None:
        self.running = 0
        self.lull = asyncio.Event()
        self.line = asyncio.Lock()


@lru_cache(maxsize=THREADS)
def _traffic_of(loop: asyncio.AbstractEventLoop) -> _Traffic:
    return _Traffic()


async def in_thread(work: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    """Run blocking `work` off the event loop, with a usable database connection."""
    loop = asyncio.get_running_loop()

    def run() -> _T:
        _caller.loop = loop
        close_old_connections()
        return work(*args, **kwargs)

    traffic = _traffic_of(loop)
    traffic.running += 1
    try:
        return await loop.run_in_executor(_pool, run)
    finally:
        traffic.running -= 1
        if not traffic.running:
            traffic.lull.set()


async def in_lull(work: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    """As `in_thread`, for work that nobody has asked for: it waits for the threads to be free.

    They share one interpreter, so whatever runs beside a person's request slows it down. The wait
    is bounded, so that neither a busy server nor one stuck piece of work holds up the rest.
    """
    traffic = _traffic_of(asyncio.get_running_loop())
    with suppress(TimeoutError):
        async with asyncio.timeout(LULL_PATIENCE_SECONDS), traffic.line:
            while traffic.running:
                traffic.lull.clear()
                await traffic.lull.wait()
    return await in_thread(work, *args, **kwargs)


def on_loop(work: Coroutine[Any, Any, _T]) -> Future[_T]:
    """Start `work` on the event loop that is waiting for this thread.

    `async_to_sync` would run it on another loop, and leave the server's sockets asleep. Where
    there is no such loop, as in a command, `work` is over by the time this returns.
    """
    if loop := getattr(_caller, "loop", None):
        return asyncio.run_coroutine_threadsafe(work, loop)
    future = _pool.submit(asyncio.run, work)
    wait([future])
    return future
