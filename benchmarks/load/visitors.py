"""People who use only the documented routes, so that any release can serve them."""

import asyncio
import json
import random
import re
import time
from typing import Any

from benchmarks.load.http import Http
from benchmarks.load.pages import Page


async def post(http: Http, path: str, **fields: object) -> str:
    """Returns where the form leads."""
    assert await http.request("POST", path, **fields) == 302, http.body[:500]
    return re.findall(r"location: (\S+)", http.head.decode(), re.IGNORECASE)[0]  # type: ignore[no-any-return]


async def signed_up(port: int, name: str) -> Http:
    http, password = Http(port), "settebello-77"
    await post(http, "/accounts/signup/", username=name, password1=password, password2=password)
    http.close()
    return Http(port, re.findall(r"sessionid=(\w+)", http.head.decode())[0])


class Player:
    def __init__(self, http: Http, table: str) -> None:
        self.http, self.table, self.page = http, table, Page(http, table)

    async def await_turn(self) -> dict[str, Any] | None:
        """My view, once I have a move. It asks for each deal. None if the match is over."""
        while True:
            if await self.http.request("GET", f"{self.table}view.json") != 200:
                await asyncio.sleep(1)
                continue
            view: dict[str, Any] = json.loads(self.http.body)
            if view["status"] in ("finished", "abandoned"):
                return None
            if view.get("legal"):
                return view
            if view["status"] != "playing":
                await self.http.request("POST", f"{self.table}next/")
            await self.page.until_version(view["version"] + 1)

    async def await_cards(self) -> dict[str, Any] | None:
        """As `await_turn`, but read off the screen as a browser does. Only for moves of cards."""
        while True:
            frame, version = self.page.frame, self.page.version
            if legal := " ".join(re.findall(r'data-plays="([^"]+)"', frame)).split():
                return {"legal": legal, "version": version}
            if re.search(r'data-status="(finished|abandoned)"', frame):
                return None
            if 'data-status="playing"' not in frame:
                await self.http.request("POST", f"{self.table}next/")
            await self.page.until_version(version + 1)

    async def move(self, view: dict[str, Any]) -> float:
        """Returns the seconds until my own screen has it. A refusal counts as a minute."""
        start, move = time.perf_counter(), random.choice(view["legal"])
        fields = {"move": move, "version": view["version"]}
        if await self.http.request("POST", f"{self.table}move/", **fields) != 204:
            return 60
        await self.page.until_version(view["version"] + 1)
        return time.perf_counter() - start
