import argparse
import asyncio
import subprocess
import sys
from contextlib import ExitStack

from benchmarks import evening
from benchmarks.support import start_django, yardstick
from tests.support.servers import Server
from tests.support.services import club

PARTS = ("crowd", "disturbances", "restart", "lobby", "twelve", "wire", "club", "cost")


def measure(part: str, minutes: float) -> None:
    folder = start_django()
    from benchmarks.evening import costs, crowd, disturbances, restart
    from benchmarks.load import measures
    from config.server.file_limit import allow_many_sockets

    allow_many_sockets()
    with ExitStack() as stack:
        mail = stack.enter_context(disturbances.hung_mail_server())
        server = Server(folder, DJANGO_SETTINGS_MODULE="benchmarks.evening.settings", **mail)
        stack.enter_context(server)
        if part == "crowd":
            asyncio.run(crowd.evening(server))
        elif part == "soak":
            asyncio.run(crowd.soak(server, minutes))
        elif part == "disturbances":
            asyncio.run(disturbances.measure(server))
        elif part == "restart":
            asyncio.run(restart.measure(server))
        elif part == "cost":
            asyncio.run(measures.cost(server, stack.enter_context(yardstick(folder))))
        elif part == "club":
            asyncio.run(costs.two_processes(server, stack.enter_context(club())[0]))
        else:
            asyncio.run(getattr(costs, part)(server))


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.evening", description=evening.__doc__
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} or soak")
    parser.add_argument("--minutes", type=float, default=20, help="of the soak")
    args = parser.parse_args()
    if unknown := {*args.parts} - {*PARTS, "soak"}:
        parser.error(f"there is no part called {unknown.pop()}")
    if len(args.parts) == 1:
        measure(args.parts[0], args.minutes)
        return
    # A part leaves matches and jobs behind, so each has its own process and database.
    for part in args.parts or PARTS:
        command = [sys.executable, "-m", "benchmarks.evening", part, f"--minutes={args.minutes}"]
        subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
