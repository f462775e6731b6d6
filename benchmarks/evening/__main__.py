import argparse
import asyncio
from contextlib import ExitStack
from functools import partial

from benchmarks import evening
from benchmarks.support import start_django, yardstick
from tests.support.servers import Server
from tests.support.services import club

PARTS = ("crowd", "disturbances", "restart", "lobby", "twelve", "wire", "club", "cost")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.evening", description=evening.__doc__
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} or soak")
    parser.add_argument("--minutes", type=float, default=20, help="of the soak")
    args = parser.parse_args()
    if unknown := {*args.parts} - {*PARTS, "soak"}:
        parser.error(f"there is no part called {unknown.pop()}")

    folder = start_django()
    from benchmarks.evening import costs, crowd, disturbances, restart
    from benchmarks.load import measures
    from config.server.file_limit import allow_many_sockets

    allow_many_sockets()
    serve = partial(Server, folder, DJANGO_SETTINGS_MODULE="benchmarks.evening.settings")
    for part in args.parts or PARTS:
        with ExitStack() as stack:
            mail = stack.enter_context(disturbances.hung_mail_server())
            server = stack.enter_context(serve(**mail))
            if part == "crowd":
                asyncio.run(crowd.evening(server))
            elif part == "soak":
                asyncio.run(crowd.soak(server, args.minutes))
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


if __name__ == "__main__":
    main()
