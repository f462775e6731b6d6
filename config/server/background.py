"""The work that goes on apart from requests, in `serve` and in `worker`."""

import asyncio
from collections.abc import Coroutine
from datetime import timedelta
from typing import Any

from django.conf import settings

from accounts import housekeeping
from accounts.conduct import sanctions
from accounts.inbox import notices
from config.backups import daily
from core import broadcasts, job_loops, jobs, one_core, sockets
from core.jobs import Periodic, Queue
from core.sqlite3 import erasing
from games.bots.pool import BotPool
from games.coach import advice
from games.daily import master as daily_master
from games.matches import open_sockets
from games.matches.scheduler import Scheduler
from games.pad import pads
from games.replays import uploads
from games.table import audience
from games.television import screens
from hosting.health import usage
from hosting.reports import filing

PERIODIC = [
    Periodic(housekeeping.sweep),
    Periodic(uploads.sweep),
    Periodic(notices.sweep),
    Periodic(pads.sweep),
    Periodic(screens.sweep),
    Periodic(jobs.sweep),
    Periodic(filing.sweep),
    Periodic(sanctions.sweep),
    Periodic(usage.sweep),
    Periodic(erasing.empty_log),
    Periodic(daily_master.ask_for_unplayed),
    # Not at the start, which a backup would slow.
    Periodic(
        daily.make_if_due, timedelta(seconds=daily.LOOK_SECONDS), at_start=False, queue=Queue.REMOTE
    ),
]


async def run(*, serving: bool, working: bool) -> None:
    """Until cancelled."""
    pool = BotPool(settings.CACHE_DIR, spawning=one_core.left) if working else None
    loops: list[Coroutine[Any, Any, None]] = [
        one_core.keep(),
        broadcasts.relay(),
        job_loops.keep_leases(),
        Scheduler(pool, serving=serving).run(),
    ]
    if serving:
        loops += [
            open_sockets.keep_saved(),
            audience.keep_checking(),
            sockets.keep_checking_logins(),
        ]
    if pool:
        pool.start(eager=settings.WARM_SEARCH)
        loops.append(job_loops.run(pool, PERIODIC))
    try:
        with advice.given_by(pool):
            async with asyncio.TaskGroup() as tasks:
                for loop in loops:
                    tasks.create_task(loop)
    finally:
        if pool:
            pool.close()
