"""Who is connected, across all processes, and which processes are alive."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.db.models import Min, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from config.infra import hints
from config.infra.refusals import NotFound, TooMany
from games.matches.absence import note_presence
from games.matches.deadlines import restart_clocks
from games.matches.isolation import each_on_its_own
from games.matches.models import Presence, Process, Worker, new_token
from games.matches.state import changing, present_at

BEAT_SECONDS = 2
SILENCE = timedelta(seconds=10)
"""A process that has not beaten for this long is taken for dead."""
MAX_SOCKETS_PER_USER = 50

PROCESS_ID = new_token()
_here: dict[str, Presence] = {}
_gone: set[str] = set()


def arrive(user_id: int, match_id: str | None) -> str:
    """Note an open socket. Returns the token to `depart` with."""
    if Presence.objects.filter(user_id=user_id).count() >= MAX_SOCKETS_PER_USER:
        raise TooMany(_("Circolo is open in too many tabs."), retry_after=10)
    presence = Presence(id=new_token(), process=PROCESS_ID, user_id=user_id, match_id=match_id)
    with transaction.atomic():
        presence.save(force_insert=True)
        _announce([match_id])
    _here[presence.pk] = presence
    return presence.pk


def depart(token: str) -> None:
    _here.pop(token, None)
    # Kept until the row is gone, so that the next beat tries again if the database is away.
    _gone.add(token)
    _drop(Presence.objects.filter(pk=token))
    _gone.discard(token)


def beat(*, serving: bool) -> datetime | None:
    """Show that this process lives, and bury those that do not.

    Returns the moment up to which every serving process is known to have been alive, or None if
    there is none. A turn clock that ran out later may have done so during an outage.
    """
    now = timezone.now()
    outage = False
    if serving:
        alive = Process.objects.filter(pk=PROCESS_ID, seen_at__gt=now - SILENCE)
        outage = not alive.update(seen_at=now)
    elif not Worker.objects.update(seen_at=now):
        Worker.objects.create(seen_at=now)
    dead = Process.objects.filter(seen_at__lte=now - SILENCE)
    if outage or dead.exists():
        # The clocks come first: the dead are all that holds them back.
        restart_clocks()
        dead.delete()
        if serving:
            Process.objects.update_or_create(pk=PROCESS_ID, defaults={"seen_at": timezone.now()})
            _restore()
        _drop(Presence.objects.exclude(process__in=Process.objects.values("pk")))
    if tokens := set(_gone):
        _drop(Presence.objects.filter(pk__in=tokens))
        _gone.difference_update(tokens)
    horizon: datetime | None = Process.objects.aggregate(at=Min("seen_at"))["at"]
    return horizon


def anyone_seen_since(moment: datetime) -> bool:
    return any(kind.objects.filter(seen_at__gt=moment).exists() for kind in (Process, Worker))


def retire() -> None:
    """On a clean stop, be taken for dead at the others' next beat."""
    Process.objects.filter(pk=PROCESS_ID).update(seen_at=timezone.now() - SILENCE)


def _restore() -> None:
    """Put back this process's sockets, if it was buried during a stall."""
    saved = set(Presence.objects.filter(process=PROCESS_ID).values_list("pk", flat=True))
    for presence in [p for p in list(_here.values()) if p.pk not in saved]:
        with suppress(IntegrityError), transaction.atomic():
            presence.save(force_insert=True)
            _announce([presence.match_id])


def _drop(presences: QuerySet[Presence]) -> None:
    with transaction.atomic():
        if places := set(presences.values_list("match_id", flat=True)):
            presences.delete()
            _announce(places)


def _announce(places: Iterable[str | None]) -> None:
    hints.send(hints.LOBBY, "lobby.changed")
    for match_id in sorted(filter(None, places)):
        with each_on_its_own(match_id), suppress(NotFound), changing(match_id) as state:
            note_presence(state, present_at(match_id))
