"""`master` plays a duplicate round's deals in every seat, a deal at a time, in the background."""

import asyncio
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import F, QuerySet
from django.utils import timezone

from clubs.models import Tournament
from clubs.online.models import DuplicateRound
from core.loops import log_errors
from core.threads import JOBS
from games.bots import steady
from games.bots.pool import BotPool, SearchFailed
from games.engine import DealRecord, Position, Record, steps
from games.matches.models import Level
from games.replays.recordings import Recording, Start

POLL_SECONDS = 3.0
LEASE = timedelta(minutes=2)
"""How long a claim holds. If its process dies, the deal is anybody's after this."""
MOST_FAILURES = 5


class Claim(NamedTuple):
    round_id: int
    until: datetime
    opening: Position


def record_of(deals: DuplicateRound) -> Record:
    """As far as it has played. It holds the secret, so hand it out only once that is revealed."""
    tournament, shuffle = deals.round.tournament, deals.shuffle
    rules = tournament.rules
    return Record(
        rules=rules,
        players=tuple(f"{Level.MASTER.label} {seat + 1}" for seat in range(tournament.seats)),
        first_dealer=shuffle.first_dealer(),
        deals=tuple(
            DealRecord(shuffle.deck(rules, number), tuple(moves))
            for number, moves in enumerate(deals.master_moves)
        ),
        shuffle=shuffle,
    )


def recording_of(deals: DuplicateRound, url: str) -> Recording:
    record = record_of(deals)
    starts, winners = _starts(record)
    seats = tuple(range(len(record.players)))
    return Recording(deals.round.tournament.name, url, record, starts, winners, computers=seats)


def _starts(record: Record) -> tuple[list[Start], tuple[int, ...]]:
    """Of each deal that it has, and of the next if the match goes on. Then its winners."""
    rules, seats = record.rules, len(record.players)
    starts = [Start(record.first_dealer, rules.opening_scores(seats))]
    for outcome in (step.outcome for step in steps(record) if step.outcome):
        if outcome.ends_match:
            return starts, outcome.winners
        dealer = rules.next_in_play(seats, starts[-1].dealer, outcome.scores)
        starts.append(Start(dealer, outcome.scores))
    return starts, ()


async def run(pool: BotPool) -> None:
    """Until cancelled. Any number of processes may run one."""
    while True:
        with log_errors("Playing duplicate deals"):
            await play_what_is_due(pool)
        await asyncio.sleep(POLL_SECONDS)


async def play_what_is_due(pool: BotPool) -> None:
    """A slow machine may compile the search for longer than a claim holds, so that comes first."""
    if not await JOBS.run(_due().exists):
        return
    pool.start(eager=True)
    if pool.ready(Tournament.GAME) or Tournament.GAME in pool.broken:
        while claim := await JOBS.run(claim_next):
            await JOBS.run(store, claim, await play(claim.opening, pool))


def _due() -> QuerySet[DuplicateRound]:
    return DuplicateRound.objects.filter(master_due_at__lte=timezone.now())


def claim_next() -> Claim | None:
    now = timezone.now()
    due = _due().select_related("round__tournament")
    for deals in due.order_by("master_due_at")[:8]:
        record = record_of(deals)
        starts, number = _starts(record)[0], len(record.deals)
        unclaimed = _held(deals.pk, deals.master_due_at)
        if number == len(starts) or deals.master_failures >= MOST_FAILURES:
            unclaimed.update(master_due_at=None)
        elif unclaimed.update(master_due_at=now + LEASE):
            deck, (dealer, scores) = deals.shuffle.deck(record.rules, number), starts[number]
            opening = record.rules.start(len(record.players), dealer, scores, deck, number)
            return Claim(deals.pk, now + LEASE, opening)
    return None


async def play(position: Position, pool: BotPool) -> list[str] | None:
    """None if the search fails: no weaker level's moves may pass for those of `master`."""
    try:
        async with asyncio.timeout(LEASE.total_seconds()):
            return [move for _seat, move in (await steady.play_out(position, pool)).moves()]
    except (SearchFailed, TimeoutError):
        return None


def store(claim: Claim, moves: list[str] | None) -> None:
    """Add a deal and give the claim up, unless it has passed to another process."""
    held = _held(claim.round_id, claim.until)
    if moves is None:
        held.update(master_failures=F("master_failures") + 1)
    elif deals := held.first():
        played = [*deals.master_moves, moves]
        held.update(master_moves=played, master_due_at=timezone.now(), master_failures=0)


def _held(round_id: int, until: datetime | None) -> QuerySet[DuplicateRound]:
    return DuplicateRound.objects.filter(pk=round_id, master_due_at=until)
