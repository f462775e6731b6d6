"""Download all my data."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any, cast

from django.contrib.auth.decorators import login_required
from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import User
from accounts.signals import data_wanted
from core import limits
from core.jobs import batches
from core.threads import PAGES
from games.engine import Record
from games.matches.models import Seat
from games.matches.records import records_of
from games.matches.state import State
from games.presets.models import Preset
from games.replays import uploads

_MATCHES_AT_ONCE = 50
_PROFILE = (
    *("username", "display_name", "email", "is_guest", "hidden_from_lobby"),
    *("date_joined", "last_login", "last_visit"),
)
_SAVED_RULES = ("slug", "name", "description", "game", "seats", "rule_values")


@require_safe
@login_required
@never_cache
def download(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    limits.EXPORTS.spend(user.pk)
    data = {
        "profile": {field: getattr(user, field) for field in _PROFILE},
        "preferences": asdict(user.preferences),
        "saved_rules": list(Preset.objects.filter(owner=user).values(*_SAVED_RULES)),
        "uploads": list(uploads.current().filter(owner=user).values("id", "expires_at", "record")),
    }
    for _receiver, more in data_wanted.send(None, user=user):
        data |= cast(dict[str, Any], more)
    # Spelled out a batch at a time: encoding a long history in one call would hold up every move.
    opening = _as_json(data).removesuffix("}")
    content = f'{opening}, "matches": [{", ".join(_matches(user))}]}}'
    headers = {"Content-Disposition": 'attachment; filename="circolo-my-data.json"'}
    return HttpResponse(content, content_type="application/json", headers=headers)


def _as_json(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)


def _matches(user: User) -> Iterator[str]:
    mine = Seat.objects.filter(user=user).order_by("match__created_at")
    for batch in batches(list(mine.values_list("pk", flat=True)), _MATCHES_AT_ONCE):
        whole = Seat.objects.select_related("match").prefetch_related("match__seats")
        seats = list(whole.filter(pk__in=batch).order_by("match__created_at"))
        # A record needs no position, so no deal is replayed.
        states = [
            State(s.match, s.match.rules, list(s.match.seats.all()), None, None, frozenset())
            for s in seats
        ]
        yield from map(_as_json, map(_match, seats, records_of(states)))
        PAGES.give_way()


def _match(seat: Seat, record: Record) -> dict[str, Any]:
    match = seat.match
    return {
        "id": match.pk,
        "preset": match.preset_name,
        "status": match.status,
        "seat": seat.number,
        "created_at": match.created_at,
        "ended_at": match.ended_at,
        "record": record.as_dict(),
    }
