"""The one function that ends a match, whatever the cause."""

from collections import Counter
from collections.abc import Collection

from django.dispatch import Signal
from django.utils import timezone

from games.engine import steps
from games.matches.deadlines import schedule
from games.matches.models import Move, Result, Seat, Status
from games.matches.records import whole_record
from games.matches.rematch_offers import tell_the_match_before
from games.matches.state import State

match_finished = Signal()
"""Sent inside the transaction that finishes a match, with its `state` and its `results`."""


def end_match(state: State, *, winners: Collection[int], drawn: bool = False) -> None:
    """Finish the match; with no winner and no draw, abandon it. Call it inside `changing`."""
    match = state.match
    assert not match.is_over
    match.status = Status.FINISHED if winners or drawn else Status.ABANDONED
    match.version += 1
    match.turn = match.code = None
    match.ended_at = match.played_at = timezone.now()
    schedule(state)
    Seat.objects.filter(match_id=match.pk).update(ended_at=match.ended_at, claim_token="")
    for seat in state.seats:
        seat.ended_at, seat.claim_token = match.ended_at, ""
    tell_the_match_before(match.pk)
    if match.status == Status.FINISHED:
        results = Result.objects.bulk_create(_results(state, winners))
        match_finished.send(Result, state=state, results=results)


def _results(state: State, winners: Collection[int]) -> list[Result]:
    rules, sides = state.rules, state.rules.sides(len(state.seats))
    outcomes = [step.outcome for step in steps(whole_record(state)) if step.outcome]
    history = [rules.opening_scores(len(sides)), *(outcome.scores for outcome in outcomes)]
    winning = {sides[seat] for seat in winners}
    ranks = [(side in winning, merit) for side, merit in enumerate(rules.merits(history))]
    played_out = bool(outcomes and outcomes[-1].ends_match)

    results = []
    for seat, side in zip(state.seats, sides, strict=True):
        tallies: Counter[str] = Counter()
        not_theirs = _deals_played_for(seat) if seat.resigned else ()
        for number, outcome in enumerate(outcomes):
            if number not in not_theirs:
                tallies.update(outcome.tallies[seat.number])
        results.append(
            Result(
                seat_id=seat.pk,
                won=side in winning and not seat.resigned,
                drawn=not winners and not seat.resigned,
                place=len(ranks) if seat.resigned else 1 + sum(r > ranks[side] for r in ranks),
                score=history[-1][side],
                rival_score=max(score for s, score in enumerate(history[-1]) if s != side),
                played_out=played_out and not seat.resigned,
                tallies=dict(tallies),
            )
        )
    return results


def _deals_played_for(seat: Seat) -> set[int]:
    moves = Move.objects.filter(deal__match_id=seat.match_id, seat=seat.number, by_computer=True)
    return set(moves.values_list("deal__number", flat=True))
