"""The background loop that writes reviews. Any number of processes may run one."""

import asyncio
import logging
import time
from typing import Any

from core.threads import JOBS
from games.bots.pool import BotPool, SearchFailed
from games.coach import reviews
from games.coach.judging import judge
from games.engine import GAMES

logger = logging.getLogger(__name__)

POLL_SECONDS = 1.0


async def run(pool: BotPool) -> None:
    """Until cancelled."""
    while True:
        try:
            if claim := await JOBS.run(reviews.claim_next):
                await work_on(claim, pool)
                continue
        except Exception as error:
            logger.warning("Reviews must wait: %r", error)
        await asyncio.sleep(POLL_SECONDS)


async def work_on(claim: reviews.ReviewLease, pool: BotPool) -> None:
    pool.start(eager=True)
    if not pool.ready(claim.game):
        # All games become ready at once, so one that is still not ready has a broken search.
        await JOBS.run(reviews.postpone, claim, failed=any(map(pool.ready, GAMES)))
        return
    # On a busy server a batch is cut short, to be stored while its lease still holds.
    enough = time.monotonic() + reviews.LEASE.total_seconds() / 6
    verdicts: list[dict[str, Any]] = []
    try:
        for turn in await JOBS.run(reviews.next_turns, claim):
            verdict = await judge(turn.view, turn.move, pool.weigh, pool.compare)
            verdicts.append({"deal": turn.deal, "number": turn.number, **verdict})
            if time.monotonic() > enough:
                break
    except Exception as error:
        unforeseen = not isinstance(error, SearchFailed)
        logger.warning("Review %s was interrupted: %r", claim.seat_id, error, exc_info=unforeseen)
    if verdicts:
        await JOBS.run(reviews.store, claim, verdicts)
    else:
        await JOBS.run(reviews.postpone, claim, failed=True)
