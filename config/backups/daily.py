"""A backup a day, of which the last few are kept."""

import logging
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

from django.conf import settings
from filelock import FileLock, Timeout

from config.backups import files
from core import one_core
from hosting.health import backups
from hosting.health.backups import Problem

logger = logging.getLogger(__name__)

LABEL = "daily"
LOOK_SECONDS = 600
DUE_AFTER_SECONDS = 24 * 3600 - LOOK_SECONDS
_COUNTED = ("accounts_user", "matches_match", "matches_move", "clubs_entry")
_FEWEST_ROWS_TO_COMPARE = 10
_CIRCOLO = [sys.executable, "-c", "from config.cli import main; main()"]
_PACKAGES = Path(__file__).resolve().parents[2]


def make_if_due() -> None:
    """Prune old backups only if the new one passed its check and is not much smaller."""
    if not settings.BACKUPS_KEPT:
        backups.clear_problem()
        _expire_safety_copies()
        return
    new = files.dated_path(LABEL)
    with suppress(Timeout), FileLock(settings.DATA_DIR / "daily-backup.lock", timeout=0):
        is_due = not any(0 <= _age(path) < DUE_AFTER_SECONDS for path in _dailies())
        if is_due and (error := _make(new)):
            logger.error("The daily backup failed, and will be tried again: %s", error)
            backups.report(Problem(Problem.FAILED, error))
        elif is_due or backups.problem():
            _prune()


def _make(path: Path) -> str:
    """Returns what went wrong, or nothing."""
    # In a process of its own: copying PostgreSQL row by row would hold up the moves.
    with one_core.left():
        done = subprocess.run(
            [*_CIRCOLO, "backup", str(path)],
            cwd=_PACKAGES,
            env=os.environ | {"CIRCOLO_DATA_DIR": str(settings.DATA_DIR.resolve())},
            capture_output=True,
            text=True,
        )
    if not done.returncode:
        return ""
    return done.stderr.strip().removeprefix("CommandError: ") or f"Exit status {done.returncode}"


def _prune() -> None:
    newest, *older = dailies = _dailies()
    least = max(2 * _rows_in(newest), _FEWEST_ROWS_TO_COMPARE)
    if larger := [path.name for path in older if _rows_in(path) > least]:
        problem = Problem(Problem.SHRUNK, ", ".join(larger))
        if problem != backups.problem():
            logger.error("No backup is deleted: the database has under half of %s", problem.details)
            backups.report(problem)
        return
    backups.clear_problem()
    for old in dailies[settings.BACKUPS_KEPT :]:
        old.unlink()
    _expire_safety_copies()


def _expire_safety_copies() -> None:
    for label in ("before-upgrade", "before-restore"):
        for path in backups.folder().glob(f"{label}-*.sqlite3*"):
            if _age(path) > backups.SAFETY_COPIES_KEPT.total_seconds():
                path.unlink(missing_ok=True)


def _dailies() -> list[Path]:
    """The newest first. One that is dated in the future counts as old."""
    return sorted(backups.folder().glob(f"{LABEL}-*.sqlite3"), key=lambda path: abs(_age(path)))


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime


def _rows_in(backup: Path) -> int:
    """A file's size says little, as SQLite keeps its free pages."""
    rows = 0
    with closing(sqlite3.connect(backup)) as database:
        for table in _COUNTED:
            with suppress(sqlite3.DatabaseError):  # an old backup may be damaged, or lack it
                rows += database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
    return rows
