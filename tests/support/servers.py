"""Real `circolo` processes on loopback."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import quote

import httpx

ROOT = Path(__file__).parents[2]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition, seconds=20, what="the condition"):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


def database_url(settings):
    if settings["ENGINE"].endswith("sqlite3"):
        return f"sqlite:///{quote(str(settings['NAME']))}"
    return "postgresql://{USER}:{PASSWORD}@{HOST}:{PORT}/{NAME}".format(**settings)


class Process:
    """One `circolo` command, with its output in `log`."""

    def __init__(self, data_dir, *arguments, **environment):
        self.arguments = arguments
        self.environment = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "tests.server_settings",
            "CIRCOLO_DATA_DIR": str(data_dir),
            **environment,
        }
        Path(data_dir).mkdir(parents=True, exist_ok=True)
        self.log = Path(data_dir) / f"{arguments[0]}-{time.time_ns()}.log"
        self.process = None

    def launch(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, "manage.py", *self.arguments],
                cwd=ROOT,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        return self

    def start(self):
        return self.launch()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.kill()


class Server(Process):
    def __init__(self, data_dir, *arguments, **environment):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        super().__init__(data_dir, "serve", "--port", str(self.port), *arguments, **environment)

    def start(self):
        return self.launch().until_up()

    def until_up(self):
        wait_for(self._is_up, 90, "the server")
        return self

    def restart(self):
        """As after a power cut."""
        self.kill()
        self.start()

    def _is_up(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success
        except httpx.TransportError:
            return False
