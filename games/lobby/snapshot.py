"""The whole lobby at one moment. It is the same for everybody, so sockets can share it."""

import time
from dataclasses import dataclass, field
from datetime import timedelta

from django.db.models import Exists, F, OuterRef
from django.utils import timezone

from accounts.models import User
from games.engine import Rules
from games.lobby.models import Challenge
from games.matches.models import Match, Presence, Seat, Status

MOST_PEOPLE = 100
MOST_TABLES = 30
_ANSWER_SHOWN = timedelta(seconds=20)


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    is_guest: bool
    is_free: bool = True

    @classmethod
    def of(cls, user: User, *, is_free: bool = True) -> "Person":
        return cls(user.pk, user.name, user.is_guest, is_free)


@dataclass(frozen=True, slots=True)
class Table:
    url: str
    title: str
    rules: Rules
    host: str
    taken: int
    seats: int


@dataclass(frozen=True, slots=True)
class Offer:
    id: str
    challenger: Person
    opponent: Person
    title: str
    rules: Rules
    computers: int
    turn_seconds: int | None
    spectators: bool
    standing: str
    match_id: str | None


@dataclass(frozen=True, slots=True)
class Snapshot:
    people: tuple[Person, ...]
    """Those with the lobby open who do not hide; the free first."""
    playing: int
    """How many people are at a running table."""
    tables: tuple[Table, ...]
    offers: tuple[Offer, ...]
    taken_at: float = field(compare=False)


def take() -> Snapshot:
    taken_at = time.time()
    at_play = Presence.objects.filter(
        match__status__in=[Status.DEALING, Status.PLAYING], match__seats__user=F("user")
    )
    playing = set(at_play.values_list("user_id", flat=True))
    return Snapshot(_people(playing), len(playing), _tables(), _offers(), taken_at)


def _people(playing: set[int]) -> tuple[Person, ...]:
    here = Presence.objects.filter(match=None).values("user_id")
    users = User.objects.filter(pk__in=here, hidden_from_lobby=False)
    people = [
        Person.of(user, is_free=user.pk not in playing)
        for user in users.only("username", "display_name", "is_guest")
    ]
    people.sort(key=lambda person: (not person.is_free, person.name.casefold(), person.id))
    return tuple(people[:MOST_PEOPLE])


def _tables() -> tuple[Table, ...]:
    # Tables that somebody has open come first: the others may have been forgotten.
    attended = Exists(Presence.objects.filter(match=OuterRef("pk")))
    waiting = Match.objects.filter(status=Status.WAITING, listed=True).alias(attended=attended)
    matches = waiting.order_by("-attended", "-created_at").prefetch_related("seats")
    return tuple(_table(match, list(match.seats.all())) for match in matches[:MOST_TABLES])


def _table(match: Match, seats: list[Seat]) -> Table:
    host = next((seat.name for seat in seats if seat.user_id == match.host_id), "")
    taken = sum(not seat.is_open for seat in seats)
    return Table(match.get_absolute_url(), match.title, match.rules, host, taken, len(seats))


def _offers() -> tuple[Offer, ...]:
    recent = Challenge.objects.filter(closes_at__gt=timezone.now() - _ANSWER_SHOWN)
    return tuple(
        Offer(
            id=offer.pk,
            challenger=Person.of(offer.challenger),
            opponent=Person.of(offer.opponent),
            title=offer.setup["preset_name"] or offer.rules.title,
            rules=offer.rules,
            computers=offer.seats - 2,
            turn_seconds=offer.setup["turn_seconds"],
            spectators=offer.setup["spectators"],
            standing=offer.standing,
            match_id=offer.match_id,
        )
        for offer in recent.select_related("challenger", "opponent").order_by("closes_at")
    )
