"""The fixed set of threads on which all of the server's queries run."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, ParamSpec, TypeVar

from django.db import close_old_connections

THREADS = 8

_P = ParamSpec("_P")
_T = TypeVar("_T")
_pool = ThreadPoolExecutor(THREADS, thread_name_prefix="circolo")
_caller = threading.local()


async def in_thread(work: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    """Run blocking `work` off the event loop, with a usable database connection."""
    loop = asyncio.get_running_loop()

    def run() -> _T:
        _caller.loop = loop
        close_old_connections()
        return work(*args, **kwargs)

    return await loop.run_in_executor(_pool, run)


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
