"""A backup a day, of which the last few are kept."""

import asyncio
import logging
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from filelock import FileLock, Timeout

from config.backups import files
from core.loops import log_errors

logger = logging.getLogger(__name__)

LABEL = "daily"
LOOK_SECONDS = 600
"""The first look waits too, so that a backup never slows a start."""
DUE_AFTER_SECONDS = 24 * 3600 - LOOK_SECONDS
_CIRCOLO = [sys.executable, "-c", "from config.cli import main; main()"]
_PACKAGES = Path(__file__).resolve().parents[2]


async def run() -> None:
    """Until cancelled."""
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        with log_errors("The daily backup"):
            await asyncio.to_thread(make_if_due)


def make_if_due() -> None:
    """An old backup goes only once the new one is whole. No other kind is ever deleted."""
    if not settings.BACKUPS_KEPT:
        return
    new = files.dated_path(LABEL)
    with suppress(Timeout), FileLock(settings.DATA_DIR / "daily-backup.lock", timeout=0):
        made = {path: path.stat().st_mtime for path in new.parent.glob(f"{LABEL}-*.sqlite3")}
        if any(0 <= time.time() - at < DUE_AFTER_SECONDS for at in made.values()):
            return
        # In a process of its own: copying PostgreSQL row by row would hold up the moves.
        done = subprocess.run(
            [*_CIRCOLO, "backup", str(new)],
            cwd=_PACKAGES,
            env=os.environ | {"CIRCOLO_DATA_DIR": str(settings.DATA_DIR.resolve())},
            capture_output=True,
            text=True,
        )
        if done.returncode:
            logger.error(
                "The daily backup failed, and will be tried again: %s", done.stderr.strip()
            )
            return
        for old in sorted(made, key=made.__getitem__, reverse=True)[settings.BACKUPS_KEPT - 1 :]:
            old.unlink()
