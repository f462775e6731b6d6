"""A long history of made-up matches, written straight into the database."""

import random
from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone

from accounts.models import User
from games.engine import load_rules
from games.matches.models import Deal, Level, Match, Move, Result, Seat, Status
from stats import ledger

DEALS, MOVES_IN_A_DEAL = 4, 36


@transaction.atomic
def add_history(me: User, matches: int) -> None:
    """Results against computers, and against a friend for every ten matches."""
    lot = random.Random(matches)
    friends = User.objects.bulk_create(
        User(username=f"friend{me.pk}-{n}") for n in range(matches // 10)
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


@transaction.atomic
def add_moves(me: User) -> None:
    """Give each of those matches as many rows as a real one has. They cannot be replayed."""
    deck = " ".join(load_rules("scopa", {}).cards())
    deals = Deal.objects.bulk_create(
        Deal(match_id=match_id, number=number, dealer=0, deck=deck, scores=[0, 0])
        for match_id in me.seats.values_list("match_id", flat=True)
        for number in range(DEALS)
    )
    # Plain SQL, because a million model instances would take minutes.
    insert = (
        f"INSERT INTO {Move._meta.db_table} (deal_id, number, seat, text, by_computer)"
        " VALUES (%s, %s, %s, '7D:3C+4S', false)"
    )
    with connection.cursor() as cursor:
        rows = [(deal.pk, n, n % 2) for deal in deals for n in range(MOVES_IN_A_DEAL)]
        cursor.executemany(insert, rows)
