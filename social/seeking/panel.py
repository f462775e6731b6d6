"""What a seeker is shown while they wait."""

import math
from datetime import datetime
from typing import Any

from django.utils import timezone

from accounts import gate
from core import polling
from games.matches.models import Status
from social.seeking import calling, choices, waiting, walkouts
from social.seeking.models import Seek

_POLLED = Seek.objects.order_by("pk").values_list("pk", "match", "agreed_at", "since", "held_until")


def facts() -> list[object]:
    """All that any seeker's panel depends on, in one query."""
    long_ago = timezone.now() - calling.COMPUTERS_AFTER
    return [
        (pk, match, bool(agreed_at), since <= long_ago, _minutes_until(held_until))
        for pk, match, agreed_at, since, held_until in _POLLED.all()
    ]


def _minutes_until(held_until: datetime | None) -> int:
    left = (held_until - timezone.now()).total_seconds() if held_until else 0
    return max(math.ceil(left / 60), 0)


def of(user_id: int | None, stamp: str = "") -> dict[str, Any] | None:
    """None if they are not seeking."""
    seeks = Seek.objects.select_related("partner", "match")
    if not user_id or not (mine := seeks.filter(user=user_id).first()):
        return None
    stamp = stamp or polling.stamp_of(facts())
    sought = list(choices.by_key(mine.tables).values())
    panel = {
        "mine": mine,
        "sought": sought,
        "stamp": stamp,
        "minutes_held": _minutes_until(mine.held_until),
    }
    if mine.match and mine.match.status == Status.WAITING:
        is_seated = mine.match.seats.filter(user=user_id).exists()
        # A page that opens after the call must follow it too, so its stamp is never the latest.
        stamp = stamp if is_seated else "called"
        return panel | {"table": mine.match, "is_seated": is_seated, "stamp": stamp}
    if panel["minutes_held"]:
        return panel | {"walkouts": walkouts.recent(user_id)}
    if mine.partner:
        theirs = Seek.objects.filter(user=mine.partner, partner=user_id).first()
        if theirs is None or _minutes_until(theirs.held_until):
            return panel | {"awaits_partner": theirs is None, "partner_is_held": bool(theirs)}
        if set(theirs.tables).isdisjoint(mine.tables):
            return panel | {"partner_wants": list(choices.by_key(theirs.tables).values())}
    every = waiting.wanted_of(None, waiting.wanted(), gate.kept_apart_from(user_id))
    search = calling.Search.of(user_id)
    return panel | {
        "wanted": [each for each in every if user_id in each.people],
        "company": search.company() if search and search.may_agree() else None,
    }


def asking(user_id: int | None) -> list[tuple[Seek, list[choices.Choice]]]:
    """The friends who wait for me to agree to be their partner, and what they want to play."""
    if not user_id:
        return []
    agreed = Seek.objects.filter(user=user_id).exclude(partner=None).values("partner")
    seeks = Seek.objects.filter(partner=user_id).exclude(user__in=agreed).select_related("user")
    asked = list(gate.shown_to(user_id, seeks, "user").order_by("since")[:3])
    known = choices.by_key(key for seek in asked for key in seek.tables)
    return [(seek, [known[key] for key in known if key in seek.tables]) for seek in asked]
