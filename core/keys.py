"""Secret keys that are made on first use and kept in a file."""

from collections.abc import Callable
from pathlib import Path

from filelock import FileLock


def kept_in(path: Path, make: Callable[[], str]) -> str:
    """Processes that start together agree on the key, and never read half of it."""
    if not path.exists():
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                draft = path.with_suffix(".new")
                draft.touch(mode=0o600)
                draft.write_text(make())
                draft.replace(path)
    return path.read_text().strip()
