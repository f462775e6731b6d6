"""A guest who logs in to an account brings their matches along."""

from typing import Any

from accounts.models import User
from games.matches.models import Seat
from games.matches.state import changing


def bring_seats(guest: User, user: User, **signal: Any) -> None:
    """Where the two sat at the same table, the guest's seat stays the guest's."""
    for match_id in sorted(Seat.objects.filter(user=guest).values_list("match_id", flat=True)):
        with changing(match_id) as state:
            seat = state.seat_of(guest.pk)
            if seat and not state.seat_of(user.pk):
                seat.change(user_id=user.pk)
                if state.match.host_id == guest.pk:
                    state.match.host_id = user.pk
