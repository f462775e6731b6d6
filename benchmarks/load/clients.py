"""Players that cost little, since they share the machine with the server that they measure."""

import asyncio
import random
import re
import time
from dataclasses import dataclass
from urllib.parse import urlencode

from websockets.asyncio.client import ClientConnection, connect

from games.engine import Position, Rules, Shuffle

_CSRF = "c" * 32
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)
_VERSION = re.compile(r'data-version="(\d+)"')
_PATIENCE_SECONDS = 60


class Http:
    """One kept-alive connection."""

    def __init__(self, port: int, session: str = "") -> None:
        self.port, self.cookie = port, f"sessionid={session}; csrftoken={_CSRF}"
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def request(self, method: str, path: str, **fields: object) -> int:
        if self._streams is None or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        body = urlencode(fields)
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nCookie: {self.cookie}\r\n"
            f"X-CSRFToken: {_CSRF}\r\nContent-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        if length := _LENGTH.search(head):
            await reader.readexactly(int(length[1]))
        return int(head[9:12])

    async def socket(self, path: str) -> ClientConnection:
        url, cookie = f"ws://127.0.0.1:{self.port}/ws{path}", {"Cookie": self.cookie}
        return await connect(url, additional_headers=cookie, proxy=None, ping_interval=None)

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
            self._streams = None


async def bare_request(http: Http) -> float:
    start = time.perf_counter()
    assert await http.request("GET", "/healthz") == 200
    return time.perf_counter() - start


@dataclass
class Table:
    """Two people at Scopa. It knows the shuffle, so it never has to ask what is legal."""

    match_id: str
    rules: Rules
    shuffle: Shuffle
    people: list[Http]
    position: Position | None = None
    version: int = 0
    deals: int = 0
    moves: int = 0

    @property
    def path(self) -> str:
        return f"/matches/{self.match_id}/"

    async def sit_down(self) -> None:
        self.sockets = [await person.socket(self.path) for person in self.people]
        await self._deal_if_due()

    async def get_up(self) -> None:
        for person, socket in zip(self.people, self.sockets, strict=True):
            person.close()
            await socket.close()

    async def move(self) -> float:
        """Returns the seconds from the POST until both screens have the new table."""
        await self._deal_if_due()
        assert self.position is not None
        assert self.position.turn is not None
        move, mover = random.choice(self.position.legal_moves()), self.people[self.position.turn]
        start = time.perf_counter()
        status = await mover.request("POST", f"{self.path}move/", move=move, version=self.version)
        assert status == 204, status
        await self._see_next_version()
        seconds = time.perf_counter() - start
        self.position, self.moves = self.position.play(move), self.moves + 1
        return seconds

    async def _deal_if_due(self) -> None:
        if self.position and self.position.turn is not None:
            return
        for person in self.people:
            assert await person.request("POST", f"{self.path}next/", deal=self.deals) == 204
        await self._see_next_version()
        dealer = (self.shuffle.first_dealer() + self.deals) % 2
        self.position = self.rules.start(
            2, dealer, (0, 0), self.shuffle.deck(self.rules, self.deals)
        )
        self.deals += 1

    async def _see_next_version(self) -> None:
        self.version += 1
        async with asyncio.timeout(_PATIENCE_SECONDS):
            for socket in self.sockets:
                shown = -1
                while shown < self.version:
                    found = _VERSION.search(str(await socket.recv()))
                    shown = int(found[1]) if found else -1
