"""Open pages that keep in step with the server as a browser's do."""

import asyncio
import random
import re
import time
from contextlib import suppress
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from benchmarks.load.http import Http

_VERSION = re.compile(r'data-version="(\d+)"')
_REVISION = re.compile(r'data-revision="(\d+)"')
_FAILURES = (OSError, EOFError, WebSocketException)


class _Counted(ClientConnection):
    received = 0

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        super().data_received(data)


class Page:
    """Follows `site/link.js`: it pings when it is quiet, and polls only while it has no socket."""

    first_retry, longest_retry, handshake_seconds = 0.25, 10.0, 20.0

    def __init__(self, http: Http, path: str) -> None:
        self.http, self.path = http, path
        self.version = self.revision = -1
        self.frame = ""
        self.largest_change = 0
        """The bytes of the longest message after the first, before compression."""
        self.is_live = asyncio.Event()
        self._heard = asyncio.Event()
        self._heard_at = time.monotonic()
        self._socket: Any = None
        self._failures = 0
        self._tasks: dict[str, asyncio.Task[None]] = {}

    @property
    def bytes_on_the_wire(self) -> int:
        return int(self._socket.received)

    async def open(self) -> None:
        self._reconnect()
        await self.is_live.wait()
        self._tasks["watching"] = asyncio.create_task(self._keep_watch())

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.wait(self._tasks.values())
        self.http.close()

    async def until_version(self, version: int) -> None:
        while self.version < version:
            self._heard.clear()
            await self._heard.wait()

    def _reconnect(self) -> None:
        if earlier := self._tasks.get("socket"):
            earlier.cancel()
        self.is_live.clear()
        self._tasks["socket"] = asyncio.create_task(self._keep_socket())

    async def _keep_socket(self) -> None:
        retries = 0
        while True:
            with suppress(*_FAILURES):
                async with connect(
                    f"ws://127.0.0.1:{self.http.port}/ws{self.path}",
                    additional_headers={"Cookie": self.http.cookie},
                    create_connection=_Counted,
                    open_timeout=self.handshake_seconds,
                    ping_interval=None,
                    proxy=None,
                ) as self._socket:
                    await self._socket.send("inbox")
                    async for message in self._socket:
                        retries = 0
                        self._hear(str(message))
            self.is_live.clear()
            wait = min(self.first_retry * 2**retries, self.longest_retry)
            await asyncio.sleep(wait * random.uniform(0.5, 1.5))
            retries += 1

    def _hear(self, message: str) -> None:
        self._heard_at, self._failures = time.monotonic(), 0
        if message.startswith("inbox:"):
            return
        if self.is_live.is_set():
            self.largest_change = max(self.largest_change, len(message.encode()))
        if (version := _VERSION.search(message)) and (revision := _REVISION.search(message)):
            self.version, self.revision = int(version[1]), int(revision[1])
            self.frame = message
        self.is_live.set()
        self._heard.set()

    async def _keep_watch(self) -> None:
        while True:
            if self.is_live.is_set():
                await asyncio.sleep(max(self._heard_at + 3 - time.monotonic(), 0.5))
                if time.monotonic() - self._heard_at >= 3:
                    with suppress(*_FAILURES):
                        await self._socket.send("ping")
            else:
                await asyncio.sleep(min(1.5 * 2**self._failures, 15) * random.uniform(0.5, 1.5))
                had_failed = self._failures
                if not self.is_live.is_set() and await self._poll() and had_failed:
                    self._reconnect()

    async def _poll(self) -> bool:
        query = "live/" if self.path == "/lobby/" else f"table/?revision={self.revision}"
        http = Http(self.http.port, self.http.session)
        status = 0
        with suppress(*_FAILURES):
            async with asyncio.timeout(4):
                status = await http.request("GET", self.path + query)
        http.close()
        self._failures = 0 if status in (200, 204) else self._failures + 1
        return not self._failures
