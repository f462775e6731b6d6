"""Download all my data."""

from dataclasses import asdict
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import User
from config.infra import limits
from games.matches.models import Seat
from games.matches.records import record_of
from games.matches.state import State
from games.presets.models import Preset
from games.replays import uploads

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
    seats = Seat.objects.filter(user=user).select_related("match").order_by("match__created_at")
    data = {
        "profile": {field: getattr(user, field) for field in _PROFILE},
        "preferences": asdict(user.preferences),
        "saved_rules": list(Preset.objects.filter(owner=user).values(*_SAVED_RULES)),
        "uploads": list(uploads.current().filter(owner=user).values("id", "expires_at", "record")),
        "matches": [_match(s) for s in seats.prefetch_related("match__seats").iterator(200)],
    }
    headers = {"Content-Disposition": 'attachment; filename="circolo-my-data.json"'}
    return JsonResponse(data, headers=headers, json_dumps_params={"ensure_ascii": False})


def _match(seat: Seat) -> dict[str, Any]:
    match = seat.match
    # A record needs no position, so no deal is replayed.
    state = State(match, match.rules, list(match.seats.all()), None, None, frozenset())
    return {
        "id": match.pk,
        "preset": match.preset_name,
        "status": match.status,
        "seat": seat.number,
        "created_at": match.created_at,
        "ended_at": match.ended_at,
        "record": record_of(state).as_dict(),
    }
