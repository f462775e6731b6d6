"""Set matches up straight in the database, and check it afterwards."""

import itertools
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Count
from django.test import Client

from accounts.models import User
from benchmarks.load.clients import Http, Table
from games.engine import load_rules
from games.matches import absence, seating
from games.matches.models import Level, Match, Move, Pace
from games.matches.state import changing

RULES = load_rules("scopa", {"target": 151})
_numbers = itertools.count()


def _person() -> User:
    return User.objects.create_user(f"player{next(_numbers)}")


def _session(user: User) -> str:
    client = Client()
    client.force_login(user)
    return client.cookies["sessionid"].value


@transaction.atomic
def make_tables(count: int, ports: Sequence[int]) -> list[Table]:
    """With two servers, the players of each table are on different ones."""
    tables = []
    for _ in range(count):
        users = [_person(), _person()]
        match = seating.create_match(users[0], RULES, 2, [], seating.Setup())
        shuffle = seating.join(match.pk, users[1]).shuffle
        people = [Http(port, _session(user)) for user, port in zip(users, itertools.cycle(ports))]
        tables.append(Table(match.pk, RULES, shuffle, people))
    return tables


def set_masters_playing(count: int) -> list[str]:
    """Matches in which a `master` is always thinking, with no pause between moves."""
    setup, matches = seating.Setup(level=Level.MASTER, pace=Pace.INSTANT), []
    for _ in range(count):
        match = seating.create_match(_person(), RULES, 4, [1, 2, 3], setup)
        with changing(match.pk) as state:
            state.seats[0].change(kind="computer")
            absence.hand_over(state, state.seats[1], ready=False)
        matches.append(match.pk)
    return matches


def stop_matches(match_ids: Sequence[str]) -> int:
    """Returns how many moves were made in them."""
    for match_id in match_ids:
        with changing(match_id) as state:
            state.match.due_at, state.match.due_for = None, ""
    return Move.objects.filter(deal__match__in=match_ids).count()


def check_moves(tables: Sequence[Table]) -> int:
    """No move is lost or doubled. Returns how many there are."""
    saved = dict(Match.objects.annotate(n=Count("deals__moves")).values_list("pk", "n"))
    assert all(saved[table.match_id] == table.moves for table in tables)
    return sum(table.moves for table in tables)
