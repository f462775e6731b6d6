"""Real `circolo` processes on loopback. Typed, because the benchmarks use it too."""

import os
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import quote

import httpx

ROOT = Path(__file__).parents[2]

_T = TypeVar("_T")


def free_port() -> int:
    """Below the range that systems give to outgoing connections, one of which could take it."""
    while True:
        port = 20_000 + secrets.randbelow(12_000)
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_for(condition: Callable[[], _T], seconds: float = 60, what: str = "the condition") -> _T:
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


def database_url(settings: Mapping[str, Any]) -> str:
    if settings["ENGINE"].endswith("sqlite3"):
        return f"sqlite:///{quote(str(settings['NAME']))}"
    return "postgresql://{USER}:{PASSWORD}@{HOST}:{PORT}/{NAME}".format(**settings)


class Process:
    """One `circolo` command, with its output in `log`.

    It has a SQLite file in `data_dir`, unless `environment` names a database.
    """

    def __init__(self, data_dir: Path, *arguments: str, **environment: str) -> None:
        self.command = [sys.executable, "manage.py", *arguments]
        self.folder = ROOT
        self.environment = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "tests.server_settings",
            "CIRCOLO_DATA_DIR": str(data_dir),
            "DATABASE_URL": "",
            "REDIS_URL": "",
            **environment,
        }
        data_dir.mkdir(parents=True, exist_ok=True)
        self.log = data_dir / f"{arguments[0]}-{time.time_ns()}.log"

    def launch(self) -> Self:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command,
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        return self

    def start(self) -> Self:
        return self.launch()

    def run(self) -> tuple[int, str]:
        """To its end. Returns the exit status and the output."""
        return self.launch().process.wait(120), self.log.read_text()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def restart(self) -> None:
        """As after a power cut."""
        self.kill()
        self.start()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *exception: object) -> None:
        self.kill()


class Server(Process):
    def __init__(self, data_dir: Path, *arguments: str, **environment: str) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        super().__init__(data_dir, "serve", "--port", str(self.port), *arguments, **environment)

    def start(self) -> Self:
        return self.launch().until_up()

    def until_up(self) -> Self:
        try:
            wait_for(self._is_up, 90, "the server")
        except BaseException:
            self.kill()
            raise
        return self

    def _is_up(self) -> bool:
        assert self.process.poll() is None, self.log.read_text()
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success
        except httpx.TransportError:
            return False
