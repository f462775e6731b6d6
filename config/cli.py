"""The `circolo` command: Django's management commands, with Circolo's settings."""

import os
import sys


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        from django.conf import settings
        from django.core.exceptions import ImproperlyConfigured
        from django.core.management import execute_from_command_line
        from django.db import OperationalError
    except ImportError:
        sys.exit("Django is not installed here. `python3 run.py COMMAND` installs what it needs.")
    try:
        settings.INSTALLED_APPS  # noqa: B018 - reading any setting loads them all
    except ImproperlyConfigured as error:
        sys.exit(f"circolo: {error}")
    try:
        execute_from_command_line()
    except OperationalError as error:  # from Django's own commands; ours explain it themselves
        if "--traceback" in sys.argv:
            raise
        sys.exit(f"circolo: The database cannot be used: {error}")
