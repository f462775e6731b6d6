"""Keep matches in play while processes are killed, sockets cut and requests repeated.

Then check that every acknowledged move is there once, that every match has ended, and that the
statistics equal the records.
"""

import argparse
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import httpx
from websockets.exceptions import WebSocketException

from benchmarks.support import scratch_folder
from games import bots
from games.engine import GAMES, Record, replay
from tests.support.remote import Remote
from tests.support.servers import Process, Server
from tests.support.services import club

_KINDS: list[tuple[int, dict[str, object]]] = [
    (2, {"preset": "scopa", "target": 3, "bots": 0}),
    (1, {"preset": "scopone", "target": 2}),
    (2, {"preset": "petrangola-40", "lives": 1, "seats": 4, "bots": 2}),
    (1, {"preset": "sbarazzino", "target": 5, "seats": 3, "level": "club"}),
]
_LONGEST_STALL_SECONDS = 120


class Acknowledged(NamedTuple):
    table: str
    deal: int
    number: int
    move: str


@dataclass
class Run:
    server: Server
    over: threading.Event = field(default_factory=threading.Event)
    # A request to open a match cannot be repeated safely, so nothing is killed during one.
    calm: threading.Lock = field(default_factory=threading.Lock)
    acknowledged: list[Acknowledged] = field(default_factory=list)
    events: Counter[str] = field(default_factory=Counter)


class Party:
    """One or two people who play match after match."""

    def __init__(self, run: Run, number: int, seed: int) -> None:
        people, self.fields = _KINDS[number % len(_KINDS)]
        self.run, self.rng, self.tables = run, random.Random(f"{seed}/{number}"), list[str]()
        self.people = [Remote(run.server.url).sign_up(f"p{number}-{n}") for n in range(people)]

    def play(self) -> None:
        while not (self.tables and self.run.over.is_set()):
            with self.run.calm:
                self.tables.append(table := self.people[0].new_match(**self.fields))  # type: ignore[arg-type]
                for guest in self.people[1:]:
                    assert guest.post(f"{table}join/").status_code == 302
            self._finish(table)

    def _finish(self, table: str) -> None:
        version, moved_at = None, time.monotonic()
        while True:
            assert time.monotonic() - moved_at < _LONGEST_STALL_SECONDS, f"{table} has stalled"
            with suppress(httpx.TransportError, OSError, WebSocketException):
                for person in self.people:
                    view = person.view(table)
                    if view["status"] == "finished":
                        return
                    self._act(person, table, view)
                if view["version"] != version:
                    version, moved_at = view["version"], time.monotonic()
                    continue
            time.sleep(0.05)

    def _act(self, person: Remote, table: str, view: Any) -> None:
        if self.rng.random() < 0.03:
            with person.socket(table) as socket:
                assert "data-version" in str(socket.recv(30))
                socket.close_socket()  # with no closing handshake
            self.run.events["sockets cut"] += 1
        sends = 2 if self.rng.random() < 0.2 else 1
        for again in range(sends):
            if view["status"] == "dealing":
                person.post(f"{table}next/", deal=view["deal_count"]).raise_for_status()
            elif view["legal"]:
                move = bots.choose(view, "greedy")
                answer = person.post(f"{table}move/", move=move, version=view["version"])
                assert answer.status_code in ((409,) if again else (204, 409)), answer.text
                self.run.events["requests repeated"] += again
                if answer.is_success:
                    place = view["deal_count"] - 1, len(view["moves"])
                    self.run.acknowledged.append(Acknowledged(table, *place, move))

    def audit(self) -> dict[str, Any]:
        """Returns each match's record, by table."""
        records = {table: self.people[0].get(f"{table}record.json") for table in self.tables}
        reports = [replay(Record.from_dict(record)) for record in records.values()]
        assert all(report["finished"] for report in reports)
        for table, record in records.items():
            changes = sum(1 + len(deal["moves"]) for deal in record["deals"])
            assert self.people[0].view(table)["version"] == changes
        for seat, person in enumerate(self.people):
            figures = [person.get(f"/stats/data.json?game={game}") for game in GAMES]
            won = sum(seat in report["winners"] for report in reports)
            found = [sum(each[key] for each in figures) for key in ("played", "won", "lost")]
            assert found == [len(reports), won, len(reports) - won]
        return records


def fault_run(
    folder: Path, environment: dict[str, str], *, kills: int, parties: int, seed: int
) -> Counter[str]:
    """Returns what happened. Raises if anything was lost, doubled or left unfinished."""
    rng = random.Random(seed)
    environment = {**environment, "CIRCOLO_LIMIT_SCALE": "100"}
    with ExitStack() as stack:
        server = stack.enter_context(Server(folder, **environment))
        worker = stack.enter_context(Process(folder, "worker", **environment))
        run = Run(server)
        everyone = [Party(run, number, seed) for number in range(parties)]
        with ThreadPoolExecutor(parties) as pool:
            playing = [pool.submit(party.play) for party in everyone]
            try:
                for _ in range(kills):
                    time.sleep(rng.uniform(0.3, 1.5))
                    with run.calm:
                        (victim := rng.choice([server, worker])).restart()
                    run.events["server kills" if victim is server else "worker kills"] += 1
            finally:
                run.over.set()
            for party_done in playing:
                party_done.result()

        records = {table: record for party in everyone for table, record in party.audit().items()}
        assert len({each[:3] for each in run.acknowledged}) == len(run.acknowledged)
        for table, deal, number, move in run.acknowledged:
            assert records[table]["deals"][deal]["moves"][number] == move
        for process in (server, worker):
            assert "Traceback" not in process.log.read_text(), process.log.read_text()
    return run.events + Counter({"matches": len(records), "moves": len(run.acknowledged)})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--club", action="store_true", help="on PostgreSQL and Redis")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--parties", type=int, default=12, help="matches in play at once")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with ExitStack() as stack:
        environment = stack.enter_context(club())[0] if args.club else {}
        events = fault_run(
            scratch_folder(), environment, kills=args.kills, parties=args.parties, seed=args.seed
        )
    print("Nothing lost or doubled:", ", ".join(f"{n} {what}" for what, n in events.items()))


if __name__ == "__main__":
    main()
