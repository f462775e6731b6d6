"""The statistics and the match list, for someone with 10,000 finished matches and with 100."""

import random
import sys
from datetime import timedelta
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
    """Logged in, with made-up results against computers and against a friend for every ten."""
    from django.test import Client
    from django.utils import timezone

    from accounts.models import User
    from games.engine import load_rules
    from games.matches.models import Level, Match, Result, Seat, Status
    from stats import ledger

    lot = random.Random(matches)
    me = User.objects.create_user(f"veteran{matches}")
    friends = User.objects.bulk_create(
        User(username=f"f{matches}-{n}") for n in range(matches // 10)
    )
    rows = ("carte", "denari", "settebello", "primiera", "scope")
    tallies = {"deals": 4, "dealt_cards": 72, "dealt_settebello": 2, "dealt_sevens": 7}
    tallies |= {f"{row}_{count}": 4 for row in rows for count in ("deals", "taken", "points")}
    tables, seats, results = [], [], []
    for number in range(matches):
        preset, target = lot.choice(("scopa", "napula")), lot.choice((11, 11, 21))
        mine, theirs = lot.sample((target, lot.randrange(target)), 2)
        ended = timezone.now() - timedelta(hours=matches - number)
        match = Match(
            game="scopa",
            rule_values=load_rules("scopa", {"preset": preset, "target": target}).as_dict(),
            preset_slug=preset,
            preset_name=preset.title(),
            level=lot.choice(Level.values),
            status=Status.FINISHED,
            scores=[mine, theirs],
            deal_count=4,
            played_at=ended,
            ended_at=ended,
        )
        tables.append(match)
        for place, user in enumerate((me, lot.choice(friends) if number % 2 else None)):
            kind = Seat.Kind.PERSON if user else Seat.Kind.COMPUTER
            seat = Seat(match=match, number=place, kind=kind, user=user, name="Ugo", ended_at=ended)
            score, rival = (theirs, mine) if place else (mine, theirs)
            seats.append(seat)
            results.append(
                Result(
                    seat=seat,
                    won=score > rival,
                    place=1 if score > rival else 2,
                    score=score,
                    rival_score=rival,
                    played_out=True,
                    tallies=tallies,
                )
            )
    Match.objects.bulk_create(tables)
    Seat.objects.bulk_create(seats)
    Result.objects.bulk_create(results)
    ledger.rebuild([user.pk for user in (me, *friends)])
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
