"""A moderator's new name replaces the old one wherever that was copied."""

from typing import Any

from django.apps import apps
from django.db import transaction
from django.db.models import F

from accounts.conduct import measures
from accounts.inbox import notices
from accounts.inbox.models import Notice
from accounts.models import User
from clubs.models import Club, Person
from core import broadcasts, jobs
from core.jobs import Steps, batches, job
from core.refusals import Forbidden
from games.matches.models import Match, Seat
from games.matches.state import changing
from games.presets.models import Preset
from games.talk.models import Message

NAMED_THINGS = (Club, Preset)


def thing_of(key: str) -> Club | Preset | None:
    """None if it has been deleted."""
    label, pk = key.split(":")
    thing: Club | Preset | None = apps.get_model(label).objects.filter(pk=pk).first()
    return thing


def rename_user(user: User, name: str, login_name: str = "") -> None:
    user.display_name, user.username = name, login_name or user.username
    user.save(update_fields=["display_name", "username", "login_key"])
    Message.objects.filter(author=user).update(name=name)
    Person.objects.filter(user=user).update(name=name)
    notices.discard(Notice.objects.filter(about=user))
    broadcasts.send(broadcasts.LOBBY, "lobby.changed")
    jobs.begin_after_commit(_rename_seats, user_id=user.pk)


def rename_thing(thing: Club | Preset, name: str) -> None:
    if isinstance(thing, Club):
        Club.objects.filter(pk=thing.pk).update(name=name)
    else:
        Preset.objects.filter(pk=thing.pk).update(name=name, description="")
        jobs.begin_after_commit(_rename_matches, slug=thing.slug, name=name)


def keep_locked_name(instance: Club | Preset, **signal: Any) -> None:
    """Before any saving of it, so that no page can forget the lock."""
    if instance._state.adding:
        return
    lock = measures.thing_lock(instance)
    is_described = isinstance(instance, Preset) and bool(instance.description)
    if lock and (instance.name != lock.new_name or is_described):
        raise Forbidden(measures.why_locked(lock))


@job("reports.rename_seats")
def _rename_seats(user_id: int) -> Steps:
    user = User.objects.filter(pk=user_id, display_name__gt="").first()
    if user is None:
        return
    seats = Seat.objects.filter(user=user).exclude(name=user.name)
    for match_id in list(seats.filter(ended_at=None).values_list("match_id", flat=True)):
        with changing(match_id) as state:
            if seat := state.seat_of(user_id):
                seat.change(name=user.name, nicknamed=False)
        yield
    for batch in batches(list(seats.values_list("match_id", flat=True)), 200):
        with transaction.atomic():
            # A new revision, or a process that remembers the match would not see the change.
            Match.objects.filter(pk__in=batch).update(revision=F("revision") + 1)
            seats.filter(match__in=batch).update(name=user.name, nicknamed=False)
        yield


@job("reports.rename_matches")
def _rename_matches(slug: str, name: str) -> Steps:
    matches = Match.objects.filter(preset_slug=slug).exclude(preset_name=name)
    for match_id in list(matches.values_list("pk", flat=True)):
        with changing(match_id) as state:
            state.match.preset_name = name
        yield
