"""`master` plays each day's deal from the players' seat, in the background."""

import asyncio
from contextlib import suppress
from datetime import date

from core.loops import log_errors
from core.threads import JOBS
from games.bots import steady
from games.bots.pool import BotPool, SearchFailed
from games.daily.models import MY_SEAT, DailyDeal

POLL_SECONDS = 3.0


async def run(pool: BotPool) -> None:
    """Until cancelled. Two processes would find the same margin, so nothing is claimed."""
    while True:
        with log_errors("Playing today's deal"), suppress(SearchFailed):
            await play_unplayed(pool)
        await asyncio.sleep(POLL_SECONDS)


async def play_unplayed(pool: BotPool) -> None:
    for deal in await JOBS.run(lambda: list(DailyDeal.objects.filter(master_margin=None))):
        outcome = (await steady.play_out(deal.opening(), pool)).outcome()
        assert outcome is not None
        await JOBS.run(_store, deal.day, round(outcome.margins[MY_SEAT]))


def _store(day: date, margin: int) -> None:
    DailyDeal.objects.filter(day=day).update(master_margin=margin)
