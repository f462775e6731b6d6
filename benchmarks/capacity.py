"""How many people one process carries: half play computers, a third play people, the rest browse.

It uses only documented routes, so `--code` may name a checkout of an earlier release.
"""

import argparse
import asyncio
import gc
import random
import time
from pathlib import Path
from statistics import median, quantiles

import psutil

from benchmarks.load.http import Http
from benchmarks.load.visitors import Player, post, signed_up
from benchmarks.support import scratch_folder
from config.server.file_limit import allow_many_sockets
from tests.support.servers import ROOT, Server

THINKING_SECONDS, READING_SECONDS = 3, 8
LONG_MATCH = {"preset": "scopa", "target": 151}


async def _found_club(port: int) -> list[str]:
    """With a season of 20 tournaments of 30. Returns the pages to browse."""
    http = await signed_up(port, "organiser")
    club = await post(http, "/clubs/", name="Bar")
    days = {"first_day": "2020-01-01", "last_day": "2099-12-31"}
    season = await post(http, f"{club}seasons/", name="Sempre", points="5 3 1", **days)
    fields = {"name": "Serata", "preset": "scopa", "format": "swiss", "play": "real_cards"}
    for _ in range(20):
        path = await post(http, f"{club}tournaments/", rounds=1, **fields)
        names = (
            f"Socio {chr(65 + n // 10)}{chr(97 + n % 10)}" for n in random.sample(range(200), 30)
        )
        await post(http, f"{path}entries/", names="\n".join(names))
        await post(http, f"{path}rounds/", round=1)
        for table in range(1, 16):
            await post(http, f"{path}results/", round=1, table=table, a=11, b=table % 10)
    await post(http, f"{club}settings/", name="Bar", public="true")
    return [club, season, path, "/", "/stats/", "/friends/", "/matches/", "/lobby/"]


async def _seat(people: list[Http]) -> list[Player]:
    half, pairs = len(people) // 2, len(people) // 6
    tables = [
        (http, await post(http, "/matches/", level="club", **LONG_MATCH)) for http in people[:half]
    ]
    for host, guest in zip(people[half : half + pairs], people[half + pairs :], strict=False):
        table = await post(host, "/matches/", bots=0, turn_seconds=0, **LONG_MATCH)
        await post(guest, f"{table}join/")
        tables += [(host, table), (guest, table)]
    return [Player(http, table) for http, table in tables]


async def measure(server: Server, pages: list[str], count: int, seconds: float) -> None:
    process = psutil.Process(server.process.pid)
    people = [await signed_up(server.port, f"p{count}n{n}") for n in range(count)]
    players, moves, loads = await _seat(people), list[float](), list[float]()
    replies = list[float]()
    for player in players:
        await player.page.open()

    async def play(player: Player) -> None:
        await asyncio.sleep(random.uniform(0, 5))
        is_solo, moved_at = players.index(player) < count // 2, time.perf_counter()
        while view := await player.await_cards():
            if is_solo:
                replies.append(time.perf_counter() - moved_at)
            await asyncio.sleep(random.uniform(0.5, 1.5) * THINKING_SECONDS)
            moves.append(await player.move(view))
            moved_at = time.perf_counter()

    async def browse(http: Http) -> None:
        while True:
            await asyncio.sleep(random.uniform(0, 2) * READING_SECONDS)
            start = time.perf_counter()
            status = await http.request("GET", random.choice(pages))
            loads.append(time.perf_counter() - start if status < 500 else 60)

    gc.freeze()  # or this process's own pauses would count as the server's
    evening = asyncio.gather(*map(play, players), *map(browse, people[len(players) :]))
    await asyncio.sleep(12)
    del moves[:], loads[:], replies[:]
    before = sum(process.cpu_times()[:2])
    await asyncio.sleep(seconds)
    used = sum(process.cpu_times()[:2]) - before
    if evening.done():
        evening.result()  # somebody has failed
    evening.cancel()
    await asyncio.gather(evening, return_exceptions=True)
    print(
        f"{count} people: {len(moves) / seconds:.0f} moves a second, of which 95% take under"
        f" {quantiles(moves, n=20)[-1] * 1e3:.0f} ms; the median page takes"
        f" {median(loads) * 1e3:.0f} ms, and {loads.count(60) / len(loads):.0%} are refused;"
        f" a computer's turn takes {median(replies):.1f} s;"
        f" the server uses {used / seconds:.0%} of a core",
        flush=True,
    )
    for player in players:
        await player.page.close()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.capacity", description=__doc__)
    parser.add_argument("people", nargs="*", type=int, default=[250, 500, 750])
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--code", type=Path, default=ROOT)
    args = parser.parse_args()
    allow_many_sockets()
    for count in args.people:
        server = Server(scratch_folder(), CIRCOLO_LIMIT_SCALE="100000", PYTHONPATH=str(args.code))
        server.folder = args.code
        with server:
            pages = asyncio.run(_found_club(server.port))
            asyncio.run(measure(server, pages, count, args.seconds))


if __name__ == "__main__":
    main()
