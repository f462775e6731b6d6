"""An admin closes a table, or ends a match that is stuck."""

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext_noop

from accounts.inbox import notices
from accounts.inbox.models import Kind
from games.engine import EngineError
from games.matches import events
from games.matches.models import Match, Seat, Status

_ENDED = gettext_noop("An admin has ended your match of %(game)s. It counts for nothing.")


@transaction.atomic
def end_by_admin(match_id: str) -> None:
    match = Match.objects.select_for_update().filter(pk=match_id, ended_at=None).first()
    if match is None:
        return
    try:
        events.call_off(match_id)
    except EngineError:
        _end_unread(match_id)
    key, url = f"{Kind.RESULT}:{match_id}", match.get_absolute_url()
    for user_id in match.seats.values_list("user", flat=True):
        if user_id:
            notices.tell(user_id, Kind.RESULT, key, url, _ENDED, game=match.title)


def _end_unread(match_id: str) -> None:
    """Its saved moves cannot be replayed, which may be why it is stuck."""
    now = timezone.now()
    Match.objects.filter(pk=match_id).update(
        status=Status.ABANDONED,
        ended_at=now,
        revision=F("revision") + 1,
        **dict.fromkeys(("turn", "code", "due_at")),
    )
    Seat.objects.filter(match_id=match_id).update(ended_at=now, claim_token="")
    notices.clear(f"{Kind.TURN}:{match_id}")
