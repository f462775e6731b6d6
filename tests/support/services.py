"""PostgreSQL and Redis on loopback, each in a folder of its own that is then removed.

`python -m tests.support.services COMMAND...` runs a command with both, and with their URLs set.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from tests.support.servers import free_port, is_listening, wait_for


def postgres_programs() -> Path | None:
    """Debian keeps the server's programs off the PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(path).resolve().parent for path in found if path), None)


@contextmanager
def postgres() -> Iterator[str]:
    """Yields the URL of an empty database."""
    programs, port = postgres_programs(), free_port()
    assert programs, "PostgreSQL is not installed"
    with tempfile.TemporaryDirectory(prefix="circolo-postgres-") as folder:
        how: dict[str, Any] = {"check": True, "cwd": folder, "stdout": subprocess.DEVNULL}
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # it refuses to run as root
            shutil.chown(folder, "nobody")
            how["user"] = "nobody"
        setup = ["-U", "circolo", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run([programs / "initdb", "-D", "data", *setup], **how)
        control = [str(programs / "pg_ctl"), "-D", "data", "-w"]
        options = f"-p {port} -h 127.0.0.1 -k {folder}"
        subprocess.run([*control, "-l", "log", "-o", options, "start"], **how)
        try:
            yield f"postgresql://circolo@127.0.0.1:{port}/postgres"
        finally:
            subprocess.run([*control, "-m", "immediate", "stop"], **how)


class Redis:
    def __init__(self, *options: str) -> None:
        self.port, self.options = free_port(), options
        self.url = f"redis://127.0.0.1:{self.port}"

    def start(self) -> None:
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen([*command, *self.options], stdout=subprocess.DEVNULL)
        wait_for(lambda: is_listening(self.port), what="Redis")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.kill()


@contextmanager
def club() -> Iterator[tuple[dict[str, str], Redis]]:
    """Yields the environment with which processes share the work, and their Redis."""
    with postgres() as database, Redis() as redis:
        key = "one key for all the processes of a test, long enough to pass the checks"
        yield {"DATABASE_URL": database, "REDIS_URL": redis.url, "CIRCOLO_SECRET_KEY": key}, redis


if __name__ == "__main__":
    with club() as (environment, _redis):
        status = subprocess.call(sys.argv[1:], env=os.environ | environment)
    sys.exit(status)
