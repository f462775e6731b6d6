"""A snapshot as one visitor sees it."""

from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.lobby.models import Challenge
from games.lobby.snapshot import Offer, Person, Snapshot, Table


def offers_of(snapshot: Snapshot, user_id: int | None) -> list[Offer]:
    """My open challenges, and the answers that are news to me."""
    made = [offer for offer in snapshot.offers if offer.challenger.id == user_id]
    received = [offer for offer in snapshot.offers if offer.opponent.id == user_id]
    return [
        *(offer for offer in received if offer.standing != Challenge.Status.DECLINED),
        *(offer for offer in made[-1:] if offer.standing != Challenge.Status.WITHDRAWN),
    ]


def lobby_context(snapshot: Snapshot, user_id: int | None) -> dict[str, Any]:
    language = get_language()
    return {
        "snapshot": snapshot,
        "my_id": user_id,
        "offers": offers_of(snapshot, user_id),
        "people": [_row("person", p, language) for p in snapshot.people if p.id != user_id],
        "tables": [_row("table", table, language) for table in snapshot.tables],
    }


def render_lobby(snapshot: Snapshot, user_id: int | None) -> str:
    """Makes no query, so that a socket can call it on the event loop."""
    return render_to_string("lobby/live.html", lobby_context(snapshot, user_id))


# Everybody is shown everybody else, so without this the work would grow as the square.
@lru_cache(maxsize=1024)
def _row(kind: str, subject: Person | Table, language: str) -> SafeString:
    return render_to_string(f"lobby/{kind}_row.html", {kind: subject})
