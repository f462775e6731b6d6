"""The work that goes on apart from requests, in `serve` and in `worker`."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from django.conf import settings

from accounts import housekeeping
from config.infra import hints
from config.infra.loops import log_errors
from core import job_loops, jobs
from games.bots.pool import Thinkers
from games.coach import advice, reviewer
from games.matches import open_sockets
from games.matches.scheduler import Scheduler
from games.replays import uploads
from games.table import audience

SWEEP_SECONDS = 3600


async def keep_house() -> None:
    while True:
        for sweep in (housekeeping.sweep, uploads.sweep, jobs.sweep):
            with log_errors(f"Clearing up in {sweep.__module__}"):
                await job_loops.step_through(sweep())
        await asyncio.sleep(SWEEP_SECONDS)


async def run(*, serving: bool, working: bool) -> None:
    """Until cancelled."""
    thinkers = Thinkers(settings.CACHE_DIR) if working else None
    loops: list[Coroutine[Any, Any, None]] = [
        hints.relay(),
        Scheduler(thinkers, serving=serving).run(),
    ]
    if serving:
        loops += [open_sockets.keep_saved(), audience.keep_checking()]
    if thinkers:
        thinkers.start(eager=settings.WARM_SEARCH)
        loops += [keep_house(), job_loops.run(), reviewer.run(thinkers)]
    try:
        with advice.given_by(thinkers):
            async with asyncio.TaskGroup() as tasks:
                for loop in loops:
                    tasks.create_task(loop)
    finally:
        if thinkers:
            thinkers.close()
