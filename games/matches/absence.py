"""Leaving a match, for a while or for good, and coming back to it."""

import secrets

from django.utils import timezone
from django.utils.translation import gettext as _

from config.infra.refusals import Invalid, NotFound, Refusal
from games.matches.deadlines import schedule
from games.matches.ending import end_match
from games.matches.models import Match, Seat, Status, new_token
from games.matches.play import carry_on
from games.matches.seating import check_host, numbered_seat, stand_up
from games.matches.state import State, changing


def note_presence(state: State, present: frozenset[int]) -> None:
    """Record who has the table open now. Call it inside `changing`."""
    state.present = present
    if state.match.is_over:
        return
    for seat in state.people:
        is_here = seat.user_id in present
        if is_here != (seat.away_since is None):
            seat.change(away_since=None if is_here else timezone.now())


def leave(match_id: str, user_id: int | None) -> State:
    """Free my seat if the match has not started; otherwise a computer stands in for me."""
    with changing(match_id) as state:
        seat = state.own_seat(user_id)
        if state.match.status == Status.WAITING:
            stand_up(state, seat)
        elif not state.match.is_over:
            hand_over(state, seat, standing_in=True)
    return state


def take_over(match_id: str, user_id: int | None) -> State:
    """Play my own cards again."""
    with changing(match_id) as state:
        seat = state.own_seat(user_id)
        if seat.standing_in and not state.match.is_over:
            hand_over(state, seat, standing_in=False)
    return state


def stand_in_for(match_id: str, host_id: int | None, number: int) -> State:
    """The host has a computer play for someone who is away."""
    with changing(match_id) as state:
        hand_over(state, _absent_seat(state, host_id, number), standing_in=True)
    return state


def offer_seat(match_id: str, host_id: int | None, number: int) -> str:
    """The host gets a token with which someone who lost their login takes their seat back."""
    with changing(match_id) as state:
        seat = _absent_seat(state, host_id, number)
        seat.change(claim_token=new_token())
    return seat.claim_token


def offered_seat(state: State, token: str) -> Seat:
    for seat in state.seats:
        if seat.claim_token and secrets.compare_digest(seat.claim_token.encode(), token.encode()):
            return seat
    raise NotFound(_("This link has been used already. Ask the host for a new one."))


def claim_seat(match_id: str, user_id: int, token: str) -> State:
    with changing(match_id) as state:
        seat = offered_seat(state, token)
        if state.seat_of(user_id) not in (None, seat):
            raise Refusal(_("You already have another seat at this table."))
        # Otherwise a host could keep a link, and use it once the seat's owner is back.
        if seat.user_id != user_id:
            _check_away(state, seat)
        seat.change(user_id=user_id, claim_token="")
        hand_over(state, seat, standing_in=False)
    return state


def resign(match_id: str, user_id: int | None) -> State:
    """End a match of two. At a larger table, a computer finishes for my seat."""
    with changing(match_id) as state:
        seat = state.own_seat(user_id)
        if not state.match.is_over and not seat.resigned:
            if state.match.status != Status.WAITING and seat not in state.people_in_game:
                raise Invalid(_("You are already out of this match."))
            _give_up(state, seat)
    return state


def abandon(match_id: str, user_id: int | None) -> State:
    """Drop a match that no other person is in. It counts for nothing."""
    with changing(match_id) as state:
        state.own_seat(user_id)
        if len(state.people) > 1:
            raise Invalid(_("Other people are in this match: you can resign it, or leave."))
        if not state.match.is_over:
            if not state.people_in_game:
                raise Invalid(_("You are already out of this match."))
            end_match(state, winners=())
    return state


def forget_user(user_id: int) -> None:
    """Take someone whose account is going out of every match, leaving the others' whole."""
    seated = Seat.objects.filter(user_id=user_id).order_by().values("match_id")
    # All at once: ending one match locks its users, for whom another's ending may be waiting.
    running = Match.objects.filter(pk__in=seated, ended_at=None).order_by("pk")
    list(running.select_for_update(no_key=True).values_list("pk"))
    others = Seat.objects.filter(match_id__in=seated, user__isnull=False).exclude(user_id=user_id)
    Match.objects.filter(pk__in=seated).exclude(pk__in=others.values("match_id")).delete()
    for match_id in list(seated.values_list("match_id", flat=True)):
        with changing(match_id) as state:
            match, seat = state.match, state.own_seat(user_id)
            if not match.is_over and seat in state.people_in_game:
                _give_up(state, seat)
            if seat.is_person:
                seat.change(user_id=None, name="—", claim_token="")
            if match.host_id == user_id:
                match.host_id = next((s.user_id for s in state.seats if s.user_id), None)


def hand_over(state: State, seat: Seat, **flags: object) -> None:
    """Change who plays a seat, without restarting a wait that concerns somebody else."""
    was_paused = state.is_paused
    seat.change(**flags)
    if state.match.status == Status.DEALING:
        carry_on(state)
    elif state.match.turn == seat.number or state.is_paused != was_paused:
        schedule(state)


def _give_up(state: State, seat: Seat) -> None:
    if state.match.status == Status.WAITING:
        stand_up(state, seat)
    elif len(state.seats) == 2:
        seat.change(resigned=True)
        end_match(state, winners=[1 - seat.number])
    else:
        state.match.rushed = state.is_solo
        hand_over(state, seat, resigned=True, standing_in=False, claim_token="")


def _absent_seat(state: State, host_id: int | None, number: int) -> Seat:
    check_host(state, host_id)
    seat = numbered_seat(state, number)
    if state.match.status not in (Status.DEALING, Status.PLAYING):
        raise Refusal(_("The match is not in play."))
    if seat not in state.people_in_game or seat.user_id == host_id:
        raise Invalid(_("That is not another person who is still in the game."))
    _check_away(state, seat)
    return seat


def _check_away(state: State, seat: Seat) -> None:
    if seat.user_id in state.present:
        raise Refusal(_("%(name)s is at the table.") % {"name": seat.name})
