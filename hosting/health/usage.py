"""People and matches, by day and by game."""

from collections import Counter, defaultdict
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from django.db.models import Count
from django.db.models.functions import TruncDate
from django.utils import timezone

from games.engine import GAMES
from games.matches.models import Match, Seat

DAYS = 30


class Day(NamedTuple):
    date: date
    matches: list[int]
    people: list[int]
    """Both are by game, in the order of `GAMES`. Someone who played two counts in both."""


def days() -> list[Day]:
    """Up to today. A match counts on the day it was opened, once it has been dealt."""
    first = timezone.localdate() - timedelta(days=DAYS - 1)
    since = timezone.make_aware(datetime.combine(first, time.min))
    dealt = Match.objects.filter(created_at__gte=since, deal_count__gt=0)
    seats = Seat.objects.filter(match__in=dealt, user__isnull=False)
    matches = dealt.values_list(TruncDate("created_at"), "game").annotate(n=Count("pk"))
    people = seats.values_list(TruncDate("match__created_at"), "match__game").annotate(
        n=Count("user", distinct=True)
    )
    counts: list[dict[date, Counter[str]]] = [defaultdict(Counter), defaultdict(Counter)]
    for rows, counted in zip((matches, people), counts, strict=True):
        for day, game, count in rows.order_by():
            counted[day][game] = count
    return [
        Day(day, *([counted[day][game] for game in GAMES] for counted in counts))
        for day in (first + timedelta(days=n) for n in range(DAYS))
    ]
