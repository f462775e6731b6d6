"""Chooses computers' moves for the server, off the event loop and within a time limit."""

import asyncio
import contextlib
import json
import logging
import os
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any, cast

from games.bots.levels import (
    DEFAULT_BUDGET,
    SEARCHING_LEVEL,
    SEARCHING_LEVELS,
    choose,
    searching_games,
)
from games.bots.players import Contrast, Estimate, SeatView
from games.engine import GAMES

logger = logging.getLogger(__name__)

FALLBACK_LEVEL = "club"
USUAL_WORKERS = 1  # each holds its own copy of numba, which is larger than the rest of the server
SMALLEST_BUDGET = 0.01
QUEUE_POLL_SECONDS = 0.05


class SearchFailed(Exception):
    """No process could weigh the moves."""


@dataclass(frozen=True, slots=True)
class _Request:
    view: SeatView
    seed: int
    weighing: float | None = None
    """The budget, if every move is to be weighed rather than one chosen."""
    answer: Future[Any] = field(default_factory=Future)
    level: str = SEARCHING_LEVEL
    compared: dict[str, str] = field(default_factory=dict)
    """The `first` and `second` move, if only those are to be weighed against each other."""
    urgent: bool = False
    """A person waits for it, and no weaker level can answer in its place."""


def budget_for(waiting: int, workers: int) -> float:
    """Share the usual budget with the requests that are waiting behind this one."""
    return max(SMALLEST_BUDGET, DEFAULT_BUDGET / (1 + waiting / workers))


class BotPool:
    """Chooses the computers' moves. Searches run in child processes, the rest in a thread.

    Until the search is compiled, and whenever it fails or is late, `master` plays as `club`.
    """

    patience = 3.0
    """Seconds that a move waits for its search."""
    hung_after = 20.0
    """Seconds of silence after which a searching process is replaced."""
    restart_pause = 1.0
    """Seconds before a process is replaced; doubled each time that it fails to start."""

    def __init__(
        self,
        cache_dir: Path,
        workers: int | None = None,
        *,
        spawning: Callable[[], contextlib.AbstractContextManager[None]] = contextlib.nullcontext,
    ) -> None:
        """Each child process is started inside `spawning()`."""
        self.cache_dir = cache_dir
        self._spawning = spawning
        self.workers = workers or USUAL_WORKERS
        self._requests: queue.SimpleQueue[_Request | None] = queue.SimpleQueue()
        # One thread: more would only take the interpreter from people's moves more often.
        self._quick = ThreadPoolExecutor(1, thread_name_prefix="thinker")
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._threads: list[threading.Thread] = []
        self.broken: list[str] = []
        """The games whose search failed when a process last started. `master` plays as `club`."""
        self._children: dict[subprocess.Popen[str], list[str]] = {}

    def start(self, eager: bool = False) -> None:
        """Return at once. The search compiles from now if `eager`, else when first wanted."""
        if eager:
            self._start_workers()

    def close(self) -> None:
        """End the child processes. Moves that were waiting for them are `club`'s."""
        with self._lock:
            self._closed.set()
            for child in self._children:
                child.kill()
        for _ in self._threads:
            self._requests.put(None)
        for thread in self._threads:
            thread.join()

    def ready(self, game: str) -> bool:
        """Whether some process can search this game now."""
        with self._lock:
            return any(game in games for games in self._children.values())

    @property
    def pids(self) -> list[int]:
        with self._lock:
            return [child.pid for child in self._children]

    async def choose(self, view: SeatView, level: str, seed: int) -> str:
        if level in SEARCHING_LEVELS:
            move = await self._search(view, level, seed)
            if move is not None:
                return move
            level = FALLBACK_LEVEL
        return await asyncio.wrap_future(self._quick.submit(choose, view, level, seed))

    async def weigh(self, view: SeatView, seed: int, budget: float) -> list[Estimate]:
        """Weigh every move, once no table's move is waiting. Raises `SearchFailed`.

        A move that comes later waits for this search, so keep `budget` small.
        """
        rows = await self._when_idle(_Request(view, seed, budget))
        return [Estimate(*row) for row in rows]

    async def weigh_urgently(self, view: SeatView, seed: int, budget: float) -> list[Estimate]:
        """As `weigh`, but in turn with the tables' moves, and not at a low priority."""
        rows = await self._when_idle(_Request(view, seed, budget, urgent=True))
        return [Estimate(*row) for row in rows]

    async def compare(
        self, view: SeatView, first: str, second: str, seed: int, budget: float
    ) -> list[Contrast]:
        """Compare two moves. It waits and fails as `weigh` does."""
        request = _Request(view, seed, budget, compared={"first": first, "second": second})
        return [Contrast(*row) for row in await self._when_idle(request)]

    async def _when_idle(self, request: _Request) -> list[list[Any]]:
        while (ready := self.ready(request.view["game"])) and not (
            request.urgent or self._requests.empty()
        ):
            await asyncio.sleep(QUEUE_POLL_SECONDS)
        if ready:
            self._requests.put(request)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self.hung_after):
                    if (rows := await asyncio.wrap_future(request.answer)) is not None:
                        return list(rows)
        raise SearchFailed

    async def _search(self, view: SeatView, level: str, seed: int) -> str | None:
        self._start_workers()
        if len(view["legal"]) < 2 or not self.ready(view["game"]):
            return None
        request = _Request(view, seed, level=level)
        self._requests.put(request)
        try:
            async with asyncio.timeout(self.patience):
                move = await asyncio.wrap_future(request.answer)
        except TimeoutError:
            logger.warning("The search took over %s s, so the move is club's.", self.patience)
            return None
        return str(move) if move in view["legal"] else None

    def _start_workers(self) -> None:
        with self._lock:
            while len(self._threads) < self.workers and not self._closed.is_set():
                thread = threading.Thread(target=self._run_worker, name="search", daemon=True)
                thread.start()
                self._threads.append(thread)

    def _command(self) -> list[str]:
        arguments = [str(self.cache_dir), str(os.getpid())]
        return [sys.executable, "-P", "-m", "games.bots.worker", *arguments]

    def _run_worker(self) -> None:
        """Keep one child process at work until the pool closes."""
        pause = self.restart_pause
        renewed = renewed_later = False
        while True:
            started = False
            try:
                with self._spawn() as child:
                    try:
                        greeting = json.loads(cast(IO[str], child.stdout).readline())
                        if greeting["compiled"] and not renewed:
                            # The compiler never frees its memory. A new process only loads.
                            renewed = True
                            continue
                        started = True
                        if self._serve(child, greeting, may_renew=not renewed_later):
                            renewed_later = True
                            continue
                    finally:
                        self._stop_worker(child)
            except (OSError, ValueError) as error:
                if not self._closed.is_set():
                    logger.warning("A search process was lost, and will be replaced: %r", error)
            if not started:
                self.broken = list(GAMES)
            pause = self.restart_pause if started else min(2 * pause, 300)
            if self._closed.wait(pause):
                return

    def _spawn(self) -> subprocess.Popen[str]:
        with self._spawning():
            child = subprocess.Popen(
                self._command(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(p or os.curdir for p in sys.path)},
            )
        with self._lock:
            self._children[child] = []
            if self._closed.is_set():
                child.kill()
        return child

    def _stop_worker(self, child: subprocess.Popen[str]) -> None:
        child.kill()
        with self._lock:
            del self._children[child]
            if any(self._children.values()):
                return
        with contextlib.suppress(queue.Empty):
            while request := self._requests.get_nowait():
                if request.answer.set_running_or_notify_cancel():
                    request.answer.set_result(None)

    def _note_status(self, child: subprocess.Popen[str], status: dict[str, Any]) -> None:
        sound = [*status["games"], *status.get("pending", ())]
        self.broken = [game for game in searching_games() if game not in sound]
        with self._lock:
            self._children[child] = status["games"]

    def _serve(
        self, child: subprocess.Popen[str], status: dict[str, Any], *, may_renew: bool
    ) -> bool:
        """Until the pool closes. Returns True sooner if the child has compiled, and is to go."""
        self._note_status(child, status)
        while not self._closed.is_set():
            if status.get("pending") and self._requests.empty():
                status = self._exchange(child, {"status": True})
                if status["compiled"] and not status["pending"] and may_renew:
                    return True
                self._note_status(child, status)
            if child.poll() is not None:
                raise ChildProcessError(f"exit status {child.returncode}")
            try:
                request = self._requests.get(timeout=0.25 if status.get("pending") else 1)
            except queue.Empty:
                continue
            if request and request.answer.set_running_or_notify_cancel():
                answer = None
                try:
                    answer = self._ask(child, request)
                finally:
                    request.answer.set_result(answer)
        return False

    def _ask(self, child: subprocess.Popen[str], request: _Request) -> object:
        arguments = {"view": request.view, "seed": request.seed, "budget": request.weighing}
        arguments |= request.compared
        if request.urgent:
            arguments["urgent"] = True
        if request.weighing is None:
            budget = budget_for(self._requests.qsize(), self.workers)
            arguments |= {"level": request.level, "budget": budget}
        return self._exchange(child, arguments)

    def _exchange(self, child: subprocess.Popen[str], arguments: dict[str, Any]) -> Any:
        watchdog = threading.Timer(self.hung_after, child.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            print(json.dumps(arguments, default=str), file=child.stdin, flush=True)
            return json.loads(cast(IO[str], child.stdout).readline())
        finally:
            watchdog.cancel()
