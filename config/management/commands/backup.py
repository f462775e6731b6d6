"""`circolo backup`: save everything to one file."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from config.backups import files
from config.management.base import SiteCommand


class Command(SiteCommand):
    help = "Save the whole database to one file. The site can go on serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            metavar="FILE",
            type=Path,
            nargs="?",
            help="a new file, or a folder; by default, backups/ in the data folder",
        )

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        self.name_the_database()
        if not files.has_data():
            raise CommandError(
                f"There is nothing to back up yet (data folder: {settings.DATA_DIR})."
            )
        if file is None or file.is_dir():
            file = files.dated_path("circolo", file)
        if file.exists():
            raise CommandError(f"{file} exists already, and a backup never overwrites.")
        if not file.parent.is_dir():
            raise CommandError(f"There is no folder {file.parent}.")
        files.write(file)
        self.say(f"Saved to {file}")
