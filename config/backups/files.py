"""Write a backup, and put one back."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone
from filelock import FileLock

from config.backups import logins
from config.backups.cloning import clone
from core import disk
from hosting.health import backups

READ_QUICKLY = f"PRAGMA mmap_size={2**40}"
"""For work that reads a whole file. SQLite lowers the size to its own limit."""
_DRAFTS = ".circolo-"


class Damaged(CommandError):
    """The database cannot be backed up."""


def dated_path(label: str, folder: Path | None = None) -> Path:
    folder = folder or backups.folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder / f"{label}-{timezone.localtime():%Y%m%d-%H%M%S-%f}.sqlite3"


def has_data() -> bool:
    return MigrationRecorder(connections["default"]).has_table()


def write(path: Path) -> None:
    """Save one moment of the database, in use or not. `path` appears once it has been checked."""
    live = connections["default"]
    with _draft_in(path.parent) as draft:
        draft.touch(mode=0o600)  # it holds password hashes, and the cards of running matches
        with _opened(draft) as backup:
            if live.vendor == "sqlite":
                live.ensure_connection()
                with live.wrap_database_errors:
                    live.connection.backup(backup.connection)
                    backup.connection.execute("PRAGMA journal_mode=DELETE")
            else:
                clone(live, backup)
        with closing(sqlite3.connect(draft)) as copy:
            if fault := _fault_in(copy):
                raise Damaged(
                    f"The database is damaged, so no backup was made: {fault}."
                    " Restore the last good backup."
                )
            logins.note_live(copy)
        disk.put_in_place(draft, path)


def put_back(path: Path) -> Path | None:
    """Replace the database with the backup. Returns where what it held before has been kept."""
    live = connections["default"]
    with _draft_in(settings.DATA_DIR) as copy:
        shutil.copyfile(path, copy)
        _check(copy, path)
        with closing(sqlite3.connect(copy)) as restored:
            logins.sign_anew(restored)
        kept = _set_aside(live)
        with _opened(copy) as backup:
            if live.vendor == "sqlite":
                live.ensure_connection()
                with live.wrap_database_errors:
                    backup.connection.backup(live.connection)
            else:
                clone(backup, live)
    return kept


def clear_drafts(folder: Path) -> None:
    """Remove what a backup or a restore that was killed has left there."""
    for draft in folder.glob(f"{_DRAFTS}*/backup"):
        with suppress(OSError):  # which includes the Timeout for one that is still in use
            with FileLock(draft.with_name("lock"), timeout=0):
                pass
            shutil.rmtree(draft.parent)


@contextmanager
def _draft_in(folder: Path) -> Iterator[Path]:
    """A path in a hidden folder, which is locked for as long as this process uses it."""
    clear_drafts(folder)
    with (
        tempfile.TemporaryDirectory(dir=folder, prefix=_DRAFTS) as hidden,
        FileLock(Path(hidden) / "lock"),
    ):
        yield Path(hidden) / "backup"


def _set_aside(live: BaseDatabaseWrapper) -> Path | None:
    kept = dated_path("before-restore")
    try:
        if not has_data():
            return None
        write(kept)
    except (DatabaseError, Damaged) as error:
        if live.vendor != "sqlite" or type(error) not in (DatabaseError, Damaged):
            raise
        # A damaged file cannot be copied row by row, nor written to: move it out of the way.
        live.close()
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{live.settings_dict['NAME']}{suffix}")).exists():
                Path(shutil.move(part, f"{kept}{suffix}")).touch()  # it expires by this date
    return kept


def _fault_in(database: sqlite3.Connection) -> str:
    """The first thing that SQLite finds wrong in it, or nothing."""
    try:
        database.execute(READ_QUICKLY)
        verdict: str = database.execute("PRAGMA integrity_check(1)").fetchone()[0]
    except sqlite3.OperationalError:  # a fault of the disk, not of the file
        raise
    except sqlite3.DatabaseError as error:
        return str(error)
    return "" if verdict == "ok" else " ".join(verdict.split())


def _check(copy: Path, original: Path) -> None:
    try:
        with closing(sqlite3.connect(copy)) as backup:
            fault = _fault_in(backup)
            applied = set(backup.execute("SELECT app, name FROM django_migrations"))
    except sqlite3.Error as error:
        raise CommandError(f"{original} is not a Circolo backup: {error}.") from None
    if fault:
        raise CommandError(f"{original} is damaged: {fault}")
    if not any(app == "matches" for app, _name in applied):
        raise CommandError(f"{original} is not a Circolo backup: it has no matches table.")
    if applied - set(MigrationLoader(None).disk_migrations):
        raise CommandError(f"{original} was made by a newer Circolo. Upgrade this one first.")


@contextmanager
def _opened(path: Path) -> Iterator[BaseDatabaseWrapper]:
    """The file as a second Django database."""
    options = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": str(path)}}
    backup = DatabaseWrapper(connections.configure_settings(options)["default"], "backup")
    connections["backup"] = backup
    try:
        backup.ensure_connection()
        yield backup
    finally:
        backup.close()
        del connections["backup"]
