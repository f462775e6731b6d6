"""Django's `createsuperuser`, which also works before the first `serve`."""

from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from config.management.base import SiteCommand
from config.server import startup


class Command(SiteCommand, createsuperuser.Command):
    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        self.name_the_database()
        startup.migrate()
        super().handle(*args, **options)
