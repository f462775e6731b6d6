"""`circolo worker`: computer turns and clocks, apart from the web."""

import asyncio
import signal
from contextlib import suppress
from typing import Any

from config.management.base import SiteCommand
from config.server import background, startup


class Command(SiteCommand):
    help = "Play the computers' turns and run the clocks, without serving pages."

    def handle(self, *args: Any, **options: Any) -> None:
        startup.migrate()
        with suppress(asyncio.CancelledError, KeyboardInterrupt):
            asyncio.run(self._work())
        self.say("The worker has stopped.")

    async def _work(self) -> None:
        work = asyncio.create_task(background.run(serving=False, working=True))
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, work.cancel)
        self.say("The worker is running.")
        await work
