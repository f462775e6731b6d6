"""The Master's replies at today's deal, beside an ordinary match's, with every core busy."""

import asyncio
import os
import sys
import time
from contextlib import ExitStack
from subprocess import Popen

from benchmarks.evening.moments import p95
from benchmarks.load.visitors import Player, post, signed_up
from games.bots.levels import searching_games
from games.daily.models import DailyDeal
from games.matches import presence
from tests.support.servers import Server

REPLIES = 30


async def _replies(server: Server, name: str, path: str, **fields: object) -> list[float]:
    times: list[float] = []
    while len(times) < REPLIES:
        http = await signed_up(server.port, f"{name}{len(times)}")
        player = Player(http, await post(http, path, **fields))
        await player.page.open()
        await http.request("POST", f"{player.table}pace/", pace="instant")
        while len(times) < REPLIES and (view := await player.await_turn()):
            await player.move(view)
            start = time.perf_counter()
            is_unanswered = player.page.version == view["version"] + 1
            if is_unanswered and 'data-my-turn="true"' in player.page.frame:
                continue  # I have taken the trick, and lead the next
            # The last card of a deal gets no reply.
            if len(view["moves"]) < 30:
                await player.page.until_version(view["version"] + 2)
                times.append(time.perf_counter() - start)
            else:
                break
        await player.page.close()
    return times


async def measure(server: Server) -> None:
    http = await signed_up(server.port, "first")
    await post(http, "/daily/")  # which starts the search
    while await asyncio.to_thread(presence.ready_searches) != {*searching_games()}:
        await asyncio.sleep(1)
    game = await asyncio.to_thread(lambda: DailyDeal.objects.get().game)
    with ExitStack() as stack:
        for _core in range(os.cpu_count() or 1):
            busy = stack.enter_context(Popen([sys.executable, "-c", "while True: pass"]))
            stack.callback(busy.kill)
        usual = await _replies(server, "usual", "/matches/", preset=game, seats=2, level="master")
        today = await _replies(server, "today", "/daily/")
    print(
        f"Today's deal with every core busy: the 95th percentile of a reply is"
        f" {p95(today) / p95(usual):.2f} of an ordinary Master's ({p95(usual):.2f} s)"
    )
