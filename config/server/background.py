"""The work that goes on apart from requests, in `serve` and in `worker`."""

import asyncio
import logging

from django.conf import settings

from accounts import housekeeping
from config.infra.threads import in_thread
from games.bots.pool import Thinkers
from games.coach import advice, reviewer
from games.matches.scheduler import Scheduler
from games.replays import uploads

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 3600


async def keep_house() -> None:
    while True:
        try:
            await in_thread(housekeeping.sweep)
            await in_thread(uploads.sweep)
        except Exception as error:
            logger.warning("Idle guests, old logins or uploads could not be cleared: %r", error)
        await asyncio.sleep(SWEEP_SECONDS)


async def run(*, serving: bool, working: bool) -> None:
    """Until cancelled."""
    thinkers = Thinkers(settings.CACHE_DIR) if working else None
    if thinkers:
        thinkers.start(eager=settings.WARM_SEARCH)
    sweeping = asyncio.create_task(keep_house()) if working else None
    reviewing = asyncio.create_task(reviewer.run(thinkers)) if thinkers else None
    try:
        with advice.given_by(thinkers):
            await Scheduler(thinkers, serving=serving).run()
    finally:
        if reviewing:
            reviewing.cancel()
        if sweeping:
            sweeping.cancel()
        if thinkers:
            thinkers.close()
