"""Django's own `runserver` would serve no socket and play no computer's turn."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command


class Command(BaseCommand):
    help = "The same as `serve`."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("address", nargs="?", default="8000", help="PORT or HOST:PORT")
        parser.add_argument("--noreload", action="store_true", help="it never reloads")

    def handle(self, *args: Any, address: str, **options: Any) -> None:
        host, _colon, port = address.rpartition(":")
        if not port.isdecimal():
            raise CommandError(f"{address!r} is neither PORT nor HOST:PORT.")
        call_command(
            "serve", host=host.strip("[]") or "127.0.0.1", port=int(port), skip_checks=False
        )
