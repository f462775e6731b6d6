"""Who may replay a match: its players, and everyone once one of them has shared it."""

from functools import lru_cache

from django.utils.translation import gettext as _

from core.refusals import Forbidden
from games.matches.events import check_unsealed
from games.matches.state import State, load
from games.replays.models import Share
from games.replays.recordings import Recording, recording_of


def is_shared(match_id: str) -> bool:
    return Share.objects.filter(match_id=match_id).exists()


def may_replay(state: State, user_id: int | None) -> bool:
    """Spectators may not: they saw only what was face up, and a replay shows every hand."""
    match = state.match
    # Once unsealed, a duplicate table is there to be compared with the others.
    is_open = bool(state.seat_of(user_id)) or match.duplicate or is_shared(match.pk)
    return is_open and not match.sealed


def recording_for(state: State, user_id: int | None) -> Recording:
    """Raises `Forbidden`."""
    check_unsealed(state)
    if not may_replay(state, user_id):
        raise Forbidden(_("This replay is private. One of its players can share it."))
    return _recording(state.match.pk, state.match.revision)


@lru_cache(maxsize=32)
def _recording(match_id: str, revision: int) -> Recording:
    return recording_of(load(match_id))


def set_shared(state: State, user_id: int | None, *, shared: bool) -> None:
    """Any player may share, and any player may stop it. Raises `Forbidden`."""
    state.own_seat(user_id)
    assert user_id is not None
    if shared:
        Share.objects.get_or_create(match_id=state.match.pk, defaults={"shared_by_id": user_id})
    else:
        Share.objects.filter(match_id=state.match.pk).delete()
