"""Make a data folder or a shared database ready to serve."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import count
from typing import Any

from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.management.commands import migrate as migrate_command
from django.db import OperationalError, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from config.backups import files
from core.sqlite3.base import DatabaseWrapper

logger = logging.getLogger(__name__)

_MIGRATION_LOCK = 0x63_69_72_63  # any number that all processes agree on


@contextmanager
def _migration_lock() -> Iterator[None]:
    """Hold back other processes that start at the same moment."""
    if connection.vendor == "postgresql":
        # A transaction's lock ends with the process, where behind PgBouncer a session's would not.
        # It has a connection of its own, as each migration commits by itself.
        holder = connection.copy()
        with closing(holder), holder.cursor() as cursor:
            cursor.execute("BEGIN")
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
            yield
    else:
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            yield


def migrate(*, back_up: bool = True) -> None:
    """Bring the database up to date, and keep a copy of one that changes."""
    files.clear_drafts(settings.DATA_DIR)
    files.clear_drafts(settings.DATA_DIR / "backups")
    try:
        with _migration_lock():
            executor = MigrationExecutor(connection)
            graph, applied = executor.loader.graph, executor.loader.applied_migrations
            if set(applied) - set(executor.loader.disk_migrations):
                raise CommandError("The database was made by a newer Circolo. Upgrade this one.")
            pending = executor.migration_plan(graph.leaf_nodes())
            if applied and pending:
                _upgrade(len(pending), back_up=back_up)
            else:
                call_command("migrate", interactive=False, verbosity=0)
    finally:
        connection.close()


class _MigrateAloud(migrate_command.Command):
    def __init__(self, steps: int) -> None:
        super().__init__()
        self._steps, self._numbers = steps, count(1)

    def migration_progress_callback(
        self, action: str, migration: Any = None, fake: Any = False
    ) -> None:
        if action == "apply_start":
            logger.info("Upgrading, step %d of %d: %s", next(self._numbers), self._steps, migration)


def _upgrade(steps: int, *, back_up: bool) -> None:
    def save() -> None:
        if back_up:
            files.write(path := files.dated_path("before-upgrade"))
            logger.info("The database is saved as %s.", path)

    logger.info("The database needs an upgrade.")
    database = connections["default"]
    if isinstance(database, DatabaseWrapper):
        with _all_or_nothing(database), _meanwhile(save):
            call_command(_MigrateAloud(steps), interactive=False, verbosity=0)
        logger.info("Compacting the database.")
        _drop_free_pages()
    else:
        save()
        call_command(_MigrateAloud(steps), interactive=False, verbosity=0)
    logger.info("The upgrade is done.")


@contextmanager
def _all_or_nothing(database: DatabaseWrapper) -> Iterator[None]:
    """One transaction, whose foreign keys are checked once. Until it ends, others read the old."""
    database.cursor().execute(files.READ_QUICKLY)
    # SQLite switches its own checks off only outside a transaction.
    with database.constraint_checks_disabled(), transaction.atomic():
        database.checks_keys = False
        try:
            yield
        finally:
            database.checks_keys = True
        database.check_constraints()


@contextmanager
def _meanwhile(work: Callable[[], None]) -> Iterator[None]:
    """Do `work` on another connection, and wait for it on leaving. Its error comes first."""
    with ThreadPoolExecutor(1) as thread:
        done = thread.submit(work)
        thread.submit(connections.close_all)
        try:
            yield
        finally:
            done.result()


def _drop_free_pages() -> None:
    """Earlier releases left deleted text in them."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
    except OperationalError as error:  # it needs room for a second copy
        logger.warning("The database could not be compacted: %s", error)
