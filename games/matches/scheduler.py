"""The background loop that meets the deadlines. Any number of processes may run one."""

import asyncio
import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime

from channels.layers import get_channel_layer

from config.infra.refusals import DATABASE_AWAY, NotFound
from config.infra.threads import in_lull, in_thread
from games.bots.pool import Thinkers
from games.matches import duties, presence
from games.matches.deadlines import POLL_SECONDS, SCHEDULER

logger = logging.getLogger(__name__)

_MAX_DUTIES = 64


@contextmanager
def _surviving(what: str) -> Iterator[None]:
    """Whatever failed is tried again, since it is still due."""
    try:
        yield
    except DATABASE_AWAY as error:
        logger.error("%s must wait for the database: %s", what, error)
    except Exception:
        logger.exception("%s failed", what)


class Scheduler:
    def __init__(self, thinkers: Thinkers | None, *, serving: bool) -> None:
        """With no `thinkers`, only the heart beats, and other processes meet the deadlines."""
        self._thinkers = thinkers
        self._serving = serving
        self._clocks_until: datetime | None = None
        self._woken = asyncio.Event()
        self._duties: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        """Until cancelled."""
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._beat())
                if self._thinkers:
                    tasks.create_task(self._listen())
                    tasks.create_task(self._work(self._thinkers))
        finally:
            for duty in self._duties:
                duty.cancel()

    async def _beat(self) -> None:
        while True:
            with _surviving("The heartbeat"):
                self._clocks_until = await in_thread(presence.beat, serving=self._serving)
            await asyncio.sleep(presence.BEAT_SECONDS)

    async def _listen(self) -> None:
        layer = get_channel_layer()
        assert layer is not None
        while True:
            try:
                channel = await layer.new_channel()
                while True:
                    # Joining again each hour, because membership of a group expires.
                    await layer.group_add(SCHEDULER, channel)
                    renewal = asyncio.get_running_loop().time() + 3600
                    while asyncio.get_running_loop().time() < renewal:
                        await layer.receive(channel)
                        self._woken.set()
            except Exception as error:
                logger.warning("Polling for deadlines until the channel layer is back: %r", error)
                await asyncio.sleep(5)

    async def _work(self, thinkers: Thinkers) -> None:
        while True:
            self._woken.clear()
            wait = POLL_SECONDS
            if room := _MAX_DUTIES - len(self._duties):
                with _surviving("Looking for deadlines"):
                    claims, wait = await in_lull(duties.claim_due, self._clocks_until, room)
                    for claim in claims:
                        self._duties.add(duty := asyncio.create_task(_perform(claim, thinkers)))
                        duty.add_done_callback(self._done)
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._woken.wait()

    def _done(self, duty: asyncio.Task[None]) -> None:
        if len(self._duties) == _MAX_DUTIES:
            self._woken.set()
        self._duties.discard(duty)


async def _perform(claim: duties.Claim, thinkers: Thinkers) -> None:
    with _surviving(f"Match {claim.match_id}"), suppress(NotFound):
        if turn := await in_lull(duties.perform, claim):
            move = await thinkers.choose(turn.view, turn.level, secrets.randbits(32))
            await in_lull(duties.play_for_computers, turn.match_id, turn.version, [move])
