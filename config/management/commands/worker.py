"""`circolo worker`: computer turns and clocks, apart from the web."""

import asyncio
from typing import Any

from django.core.management import BaseCommand

from config.server import background, startup


class Command(BaseCommand):
    help = "Play the computers' turns and run the clocks, without serving pages."

    def handle(self, *args: Any, **options: Any) -> None:
        startup.migrate()
        self.stdout.write("The worker is running.")
        self.stdout.flush()
        asyncio.run(background.run(serving=False, working=True))
