"""`circolo serve`: the whole site in one command."""

import io
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

import segno
from django.conf import settings
from django.db import DatabaseError, connection

from accounts import admins
from config.management.base import SiteCommand
from config.server import background, startup, static
from core import network
from games.matches import presence


class Command(SiteCommand):
    help = "Create or migrate the database, then serve the site and play the computers' turns."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves the local network")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--no-worker", action="store_true", help="leave turns and clocks to `circolo worker`"
        )

    def handle(self, *args: Any, host: str, port: int, no_worker: bool, **options: Any) -> None:
        # Importing daphne installs Twisted's reactor, which no other command should pay for.
        from config.server import listening

        listening.check_address(host, port)
        network.listening_on(host, port)
        startup.migrate()
        static.collect()
        needs_admin = admins.missing()
        connection.close()

        # Only now, since it lists the static files that were just collected.
        from config.asgi import application

        listening.serve(
            application,
            host,
            port,
            work=background.run(serving=True, working=not no_worker),
            announce=lambda: self._announce(host, port, needs_admin=needs_admin),
            log_requests=options["verbosity"] > 1,
        )
        with suppress(DatabaseError):
            presence.retire()
        self.say("Circolo has stopped.")

    def _announce(self, host: str, port: int, *, needs_admin: bool) -> None:
        local = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(
            host, f"[{host}]" if ":" in host else host
        )
        self.say(f"Circolo is at {settings.SITE_URL or f'http://{local}:{port}'}/")
        self.say(f"Its data folder is {settings.DATA_DIR}")
        if not settings.SITE_URL and (urls := network.lan_urls()):
            self.say(f"On this network, open {' or '.join(f'{url}/' for url in urls)}")
            code = io.StringIO()
            segno.make(f"{urls[0]}/", micro=False).terminal(code, compact=True, border=2)
            with suppress(UnicodeEncodeError):  # a console that cannot draw it
                self.say(code.getvalue())
        if needs_admin:
            self.say(
                "There is no admin yet. Create one with `circolo createsuperuser`"
                " (in a checkout: `python3 run.py createsuperuser`)."
            )
