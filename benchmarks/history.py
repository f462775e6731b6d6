"""The statistics and the match list, for someone with 10,000 finished matches and with 100."""

import sys
from functools import partial
from typing import TYPE_CHECKING

from benchmarks.support import median_times, start_django

if TYPE_CHECKING:
    from django.test import Client

SIZES = (100, 10_000)
ALLOWED_RATIO = 3
BOUNDED = (
    "/stats/",
    "/stats/?target=21",
    "/stats/?preset=napula",
    "/stats/data.json",
    "/matches/",
    "/matches/?page=5",
)
# These read every match that passes the filters, and are shown for the record.
UNBOUNDED = ("/stats/?target=11&preset=scopa",)


def player_with(matches: int) -> "Client":
    from django.test import Client

    from accounts.models import User
    from benchmarks.histories import add_history

    me = User.objects.create_user(f"veteran{matches}")
    add_history(me, matches)
    client = Client()
    client.force_login(me)
    assert client.get("/stats/data.json").json()["played"] == matches
    return client


def queries(client: "Client", path: str) -> int:
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    with CaptureQueriesContext(connection) as made:
        assert client.get(path).status_code == 200
    return len(made)


def main() -> int:
    start_django()
    few, many = clients = [player_with(size) for size in SIZES]
    print(f"{'Page':32} {'queries':>9} {'ms for 100':>11} {'for 10,000':>11} {'ratio':>6}")
    passed = True
    for path in (*BOUNDED, *UNBOUNDED):
        counts = [queries(client, path) for client in clients]
        times = median_times({"few": partial(few.get, path), "many": partial(many.get, path)}, 21)
        ratio = times["many"] / times["few"]
        passed &= counts[0] == counts[1] and (path in UNBOUNDED or ratio <= ALLOWED_RATIO)
        print(
            f"{path:32} {counts[0]:4} {counts[1]:4}"
            f" {times['few'] * 1000:11.1f} {times['many'] * 1000:11.1f} {ratio:6.2f}"
        )
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
