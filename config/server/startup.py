"""Make a data folder or a shared database ready to serve."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from filelock import FileLock

_MIGRATION_LOCK = 0x63_69_72_63  # any number that all processes agree on


@contextmanager
def _alone() -> Iterator[None]:
    """Hold back other processes that start at the same moment."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        yield
    else:
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            yield


def migrate() -> None:
    try:
        with _alone():
            call_command("migrate", interactive=False, verbosity=0)
    finally:
        connection.close()  # which also releases PostgreSQL's lock
