"""The threads on which all of the server's queries run, in lanes, so that moves wait for nothing.

The threads share one interpreter, and whatever runs beside a move slows it down. So each lane
has few threads, starts its work only when the lanes ahead of it are idle, and lets moves pass
between its queries.
"""

import asyncio
import os
import threading
import time
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from typing import Any, ParamSpec, TypeVar

from django.db import close_old_connections, connection

from core import one_core
from core.sqlite3 import syncing

PATIENCE_SECONDS = 0.2
"""How long work gives way, its queuing included, so that a busy server still does everything."""
LEAST_PATIENCE_SECONDS = 0.05
"""How long it still gives way to the foremost lane after a long queue, so that moves stay first."""
QUERY_PATIENCE_SECONDS = 0.02
"""How long work that has started lets moves pass, before each of its queries."""
ALL_QUERIES_PATIENCE_SECONDS = 0.4
"""The same for all of them together, so that long work still ends on a busy server."""

_P = ParamSpec("_P")
_T = TypeVar("_T")
_View = TypeVar("_View", bound=Callable[..., Any])
_caller = threading.local()


class Overloaded(Exception):
    """A lane's queue is full."""


class Lane:
    def __init__(
        self,
        name: str,
        *,
        threads: int,
        room: int | None = None,
        behind: tuple["Lane", ...] = (),
        any_core: bool = False,
    ) -> None:
        """`room` is the most work queued or running. The lanes it is `behind` go first."""
        self._pool = ThreadPoolExecutor(threads, name, syncing.defer_on_this_thread)
        self._room, self._behind = room, behind
        self._placed = one_core.left if any_core else nullcontext
        self._load = self._on_loop = 0
        self._changed = threading.Condition()

    async def run(self, work: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
        """Run blocking `work` with a usable database connection. Raises `Overloaded`."""
        return await asyncio.wrap_future(self.submit(work, *args, **kwargs))

    def submit(self, work: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> Future[_T]:
        """As `run`. Cancelling the future drops the work, unless it has started."""
        loop, asked_at = asyncio.get_running_loop(), time.monotonic()

        def run() -> _T:
            _caller.loop = loop
            self.give_way(asked_at)
            close_old_connections()
            syncing.start_work()
            patience = ALL_QUERIES_PATIENCE_SECONDS if MOVES in self._behind else 0
            with self._placed(), connection.execute_wrapper(_AfterMoves(patience)):
                return work(*args, **kwargs)

        with self._changed:
            if self._room is not None and self._load >= self._room:
                raise Overloaded
            self._load += 1
        future = self._pool.submit(run)
        future.add_done_callback(self._finished)
        return future

    @property
    def load(self) -> int:
        """How much work is queued or running."""
        return self._load

    @contextmanager
    def occupied(self) -> Iterator[None]:
        """For the part of its work that the event loop does. Other lanes give way to that too."""
        with self._changed:
            self._on_loop += 1
        try:
            yield
        finally:
            with self._changed:
                self._on_loop -= 1
                self._tell_if_idle()

    def give_way(self, since: float | None = None) -> None:
        """Block until the lanes ahead are idle. Long work calls this between its steps."""
        now = time.monotonic()
        deadline = (since or now) + PATIENCE_SECONDS
        for lane in self._behind:
            least = 0 if lane._behind else LEAST_PATIENCE_SECONDS
            lane._wait_until_idle(max(deadline, now + least))

    def _is_idle(self) -> bool:
        return not (self._load or self._on_loop)

    def _wait_until_idle(self, deadline: float) -> None:
        with self._changed:
            self._changed.wait_for(self._is_idle, deadline - time.monotonic())

    def _tell_if_idle(self) -> None:
        if self._is_idle():
            self._changed.notify_all()

    def _finished(self, future: Future[Any]) -> None:
        with self._changed:
            self._load -= 1
            self._tell_if_idle()


class _AfterMoves:
    """Runs the queries of one piece of work, each once the moves in flight have passed."""

    def __init__(self, patience: float) -> None:
        self._patience = patience

    def __call__(self, execute: Callable[..., Any], sql: str, *details: Any) -> Any:
        # A write or a transaction may hold a lock that the moves are waiting for.
        if self._patience > 0 and sql.startswith("SELECT") and not connection.in_atomic_block:
            start = time.monotonic()
            MOVES._wait_until_idle(start + QUERY_PATIENCE_SECONDS)
            self._patience -= time.monotonic() - start
        return execute(sql, *details)


# SQLite has one writer at a time, so a second thread would only slow the first.
MOVES = Lane("moves", threads=1 if connection.vendor == "sqlite" else 3, room=256)
HEARTBEAT = Lane("heartbeat", threads=1)
SOCKETS = Lane("sockets", threads=2, room=1024, behind=(MOVES,))
PAGES = Lane("pages", threads=4, room=128, behind=(MOVES, SOCKETS))
POLLS = Lane("polls", threads=1, room=64, behind=(MOVES, SOCKETS))
# Hashing releases the interpreter but fills a core, so one core is always left for the rest.
PASSWORDS = Lane(
    "passwords", threads=min(max((os.cpu_count() or 1) - 1, 1), 3), room=64, any_core=True
)
COMPUTERS = Lane("computers", threads=2, behind=(MOVES, PAGES))
JOBS = Lane("jobs", threads=2, behind=(MOVES, SOCKETS, PAGES, COMPUTERS))
DOWNLOADS = Lane("downloads", threads=1, room=16, behind=(MOVES, SOCKETS, PAGES, POLLS))


def runs_in(lane: Lane) -> Callable[[_View], _View]:
    """Serve a view from another lane than `PAGES`. It must be the outermost decorator."""

    def mark(view: _View) -> _View:
        view.lane = lane  # type: ignore[attr-defined]
        return view

    return mark


def skipped_if(has_no_news: Callable[..., bool]) -> Callable[[_View], _View]:
    """Answer a poll with 204, and use no thread, if `has_no_news` says so.

    That gets the view's arguments. It runs on the event loop, with no session and no query.
    """

    def mark(view: _View) -> _View:
        view.has_no_news = has_no_news  # type: ignore[attr-defined]
        return view

    return mark


def once_saved(work: Callable[[], None]) -> None:
    """Call `work` once this thread's commits are on the disk. The thread does not wait for that."""
    sync = syncing.saved()
    if sync is None:
        work()
        return
    loop = _caller.loop

    def resume(_sync: Future[None]) -> None:
        _caller.loop = loop
        with suppress(RuntimeError):  # the server is stopping, and its loop has closed
            work()

    sync.add_done_callback(resume)


def on_loop(work: Coroutine[Any, Any, _T]) -> Future[_T]:
    """Start `work` on the event loop that is waiting for this thread.

    `async_to_sync` would run it on another loop, and leave the server's sockets asleep. Where
    there is no such loop, as in a command, `work` is over by the time this returns.
    """
    if loop := getattr(_caller, "loop", None):
        return asyncio.run_coroutine_threadsafe(work, loop)
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work)
