"""The work that goes on apart from requests, in `serve` and in `worker`."""

from django.conf import settings

from games.bots.pool import Thinkers
from games.matches.scheduler import Scheduler


async def run(*, serving: bool, working: bool) -> None:
    """Until cancelled."""
    thinkers = Thinkers(settings.CACHE_DIR) if working else None
    try:
        await Scheduler(thinkers, serving=serving).run()
    finally:
        if thinkers:
            thinkers.close()
