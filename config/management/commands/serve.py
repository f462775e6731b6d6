"""`circolo serve`: the whole site in one command."""

import asyncio
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from config.server import background, startup, static
from games.matches import presence


class Command(BaseCommand):
    help = "Create or migrate the database, then serve the site and play the computers' turns."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves the local network")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--no-worker", action="store_true", help="leave turns and clocks to `circolo worker`"
        )

    def handle(self, *args: Any, host: str, port: int, no_worker: bool, **options: Any) -> None:
        # Importing daphne installs Twisted's reactor, which no other command should pay for.
        from daphne.endpoints import build_endpoint_description_strings
        from daphne.server import Server

        self.check()
        startup.migrate()
        static.collect()

        from config.asgi import application

        tasks = []

        def ready() -> None:
            work = background.run(serving=True, working=not no_worker)
            tasks.append(asyncio.get_event_loop().create_task(work))
            self.stdout.write(f"Circolo is at http://{host}:{port}/")
            self.stdout.flush()

        Server(
            application,
            build_endpoint_description_strings(host=host, port=port),
            websocket_max_message_size=4096,
            websocket_max_frame_size=4096,
            ready_callable=ready,
        ).run()
        presence.retire()
