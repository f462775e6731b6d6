"""Opening a table, and who sits where until the match starts."""

import random
from collections.abc import Collection
from dataclasses import asdict, dataclass, replace
from itertools import count

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from config.infra import limits
from config.infra.refusals import Forbidden, Invalid, Refusal, TooMany
from games.engine import Rules
from games.matches.codes import free_code
from games.matches.ending import end_match
from games.matches.models import Level, Match, Pace, Seat, Status
from games.matches.play import carry_on
from games.matches.state import State, changing

MAX_OPEN_MATCHES = 200


# The masks of the commedia dell'arte.
_COMPUTER_NAMES = (
    *("Arlecchino", "Balanzone", "Brighella", "Colombina", "Gianduia", "Meneghino"),
    *("Pantalone", "Pulcinella", "Rosaura", "Rugantino", "Smeraldina", "Tartaglia"),
)


@dataclass(frozen=True, slots=True)
class Setup:
    """How a table is run, apart from its rules. Each field is the match's of the same name."""

    preset_slug: str = ""
    preset_name: str = ""
    level: str = Level.NOVICE
    pace: str = Pace.NORMAL
    turn_seconds: int | None = None
    listed: bool = False
    spectators: bool = False

    @classmethod
    def of(cls, match: Match) -> "Setup":
        return cls(**{field: getattr(match, field) for field in cls.__dataclass_fields__})


def create_match(
    host: User,
    rules: Rules,
    seats: int,
    computers: Collection[int],
    setup: Setup,
    *,
    name: str = "",
    host_seat: int = 0,
) -> Match:
    """Open a table with computers in the given seats. It starts at once if none is left free."""
    rules.check_seats(seats)
    limits.NEW_MATCHES.spend(host.pk)
    if Seat.objects.filter(user=host, ended_at=None).count() >= MAX_OPEN_MATCHES:
        reason = _("You have %(count)d unfinished matches. Finish or abandon some first.")
        raise TooMany(reason % {"count": MAX_OPEN_MATCHES}, retry_after=60)
    with transaction.atomic():
        match = Match.objects.create(
            game=rules.game,
            rule_values=rules.as_dict(),
            scores=list(rules.opening_scores(seats)),
            host=host,
            code=free_code(),
            **asdict(setup),
        )
        Seat.objects.bulk_create(Seat(match_id=match.pk, number=n) for n in range(seats))
        with changing(match.pk) as state:
            _seat_person(state, state.seats[host_seat], host.pk, name or host.name)
            for number in computers:
                _seat_computer(state, free_seat(state, number))
            _start_if_full(state)
    return state.match


def join(match_id: str, user: User, *, name: str = "", number: int | None = None) -> State:
    """Take a free seat, or move to the seat `number`. Joining twice changes nothing."""
    with changing(match_id) as state:
        held = state.seat_of(user.pk)
        if held and number in (None, held.number):
            return state
        seat = free_seat(state, number)
        if held:
            name, salt, ready = held.name, held.salt, held.ready
            _vacate(held)
            seat.change(salt=salt, ready=ready)
        _seat_person(state, seat, user.pk, name or user.name)
        _start_if_full(state)
    return state


def add_computers(match_id: str, host_id: int | None, number: int | None = None) -> State:
    """The host fills the seat `number`, or every free one."""
    with changing(match_id) as state:
        _check_waiting(state, host_id)
        free = (
            [s for s in state.seats if s.is_open] if number is None else [free_seat(state, number)]
        )
        for seat in free:
            _seat_computer(state, seat)
        _start_if_full(state)
    return state


def remove(match_id: str, host_id: int | None, number: int) -> State:
    """The host frees a seat, be it a person's or a computer's."""
    with changing(match_id) as state:
        _check_waiting(state, host_id)
        seat = numbered_seat(state, number)
        if seat.user_id == host_id:
            raise Invalid(_("You cannot remove yourself. Leave the table instead."))
        _vacate(seat)
    return state


def start_with_those_present(match_id: str, host_id: int | None) -> State:
    with changing(match_id) as state:
        if state.match.host_id == host_id and state.match.status != Status.WAITING:
            return state
        _check_waiting(state, host_id)
        taken = [seat for seat in state.seats if not seat.is_open]
        if len(taken) not in state.rules.seat_counts():
            reason = _("These rules cannot be played by %(count)d.")
            raise Invalid(reason % {"count": len(taken)})
        Seat.objects.filter(match_id=match_id, kind=Seat.Kind.OPEN).delete()
        for number, seat in enumerate(taken):
            seat.change(number=number)
        state.seats = taken
        state.match.scores = list(state.rules.opening_scores(len(taken)))
        _start_if_full(state)
    return state


def admit(match_id: str, host_id: int | None, *, listed: bool, spectators: bool) -> State:
    """The host decides whether the lobby lists the table, and whether it may be watched."""
    with changing(match_id) as state:
        _check_waiting(state, host_id)
        state.match.listed, state.match.spectators = listed, spectators
    return state


def close(match_id: str, host_id: int | None) -> State:
    """The host gives up a table that has not started."""
    with changing(match_id) as state:
        check_host(state, host_id)
        if state.match.status != Status.ABANDONED:
            _check_waiting(state, host_id)
            end_match(state, winners=())
    return state


def stand_up(state: State, seat: Seat) -> None:
    """Leave a table that has not started. The last person to go closes it."""
    was_host = seat.user_id == state.match.host_id
    _vacate(seat)
    if not state.people:
        end_match(state, winners=())
    elif was_host:
        state.match.host_id = state.people[0].user_id


def rematch(match_id: str, user: User) -> Match:
    """The same table again. The first to ask opens it, and the others get their old seats."""
    with changing(match_id) as state:
        old, mine = state.match, state.own_seat(user.pk)
        if not old.is_over:
            raise Refusal(_("This match is not over yet."))
        if old.rematch_id:
            with changing(old.rematch_id) as new:
                if new.seat_of(user.pk) and not new.match.is_over:
                    return new.match
            if new.match.status == Status.WAITING:
                number = mine.number if new.seats[mine.number].is_open else None
                return join(new.match.pk, user, name=mine.name, number=number).match
        computers = [seat.number for seat in state.seats if seat.kind == Seat.Kind.COMPUTER]
        match = create_match(
            user,
            state.rules,
            len(state.seats),
            computers,
            replace(Setup.of(old), listed=False),
            name=mine.name,
            host_seat=mine.number,
        )
        old.rematch_id = match.pk
    return match


def check_host(state: State, user_id: int | None) -> None:
    if not state.acts_as_host(user_id):
        raise Forbidden(_("Only the host can do that."))


def numbered_seat(state: State, number: int) -> Seat:
    if not 0 <= number < len(state.seats):
        raise Invalid(_("There is no such seat."))
    return state.seats[number]


def _check_waiting(state: State, host_id: int | None) -> None:
    check_host(state, host_id)
    if state.match.status != Status.WAITING:
        raise Refusal(_("The match has already started."))


def free_seat(state: State, number: int | None) -> Seat:
    if state.match.is_over:
        raise Refusal(_("This table has closed."))
    free = [seat for seat in state.seats if seat.is_open]
    if not free:
        raise Refusal(_("This table is full."))
    seat = free[0] if number is None else numbered_seat(state, number)
    if not seat.is_open:
        raise Refusal(_("Somebody has just taken that seat."))
    return seat


def _distinct(state: State, name: str) -> str:
    """Tell two people of one name apart."""
    taken = {seat.name.casefold() for seat in state.seats}
    names = (name if n == 1 else f"{name[:29]} {n}" for n in count(1))
    return next(candidate for candidate in names if candidate.casefold() not in taken)


def _seat_person(state: State, seat: Seat, user_id: int, name: str) -> None:
    seat.change(kind=Seat.Kind.PERSON, user_id=user_id, name=_distinct(state, name))


def _seat_computer(state: State, seat: Seat) -> None:
    unused = [name for name in _COMPUTER_NAMES if _distinct(state, name) == name]
    seat.change(kind=Seat.Kind.COMPUTER, name=random.choice(unused))


def _vacate(seat: Seat) -> None:
    seat.change(kind=Seat.Kind.OPEN, user_id=None, name="", salt="", ready=False)


def _start_if_full(state: State) -> None:
    if not any(seat.is_open for seat in state.seats):
        state.match.status, state.match.code = Status.DEALING, None
        carry_on(state)
