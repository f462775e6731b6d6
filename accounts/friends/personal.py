"""A person's friends and blocks, when a guest logs in or they ask for their data."""

from typing import Any

from accounts.friends import relations
from accounts.friends.models import Block
from accounts.friends.relations import Standing
from accounts.models import User

_EXPORTED_AS = {
    Standing.FRIEND: "friends",
    Standing.ASKED: "friend_requests_sent",
    Standing.ASKS: "friend_requests_received",
    Standing.BLOCKED: "blocked",
}


def bring_blocks(guest: User, user: User, **signal: Any) -> None:
    """Both ways, so that logging in is no escape from a block."""
    for made in Block.objects.filter(user=guest).exclude(blocked=user):
        relations.block(user, made.blocked)
    for met in Block.objects.filter(blocked=guest).exclude(user=user):
        relations.block(met.user, user)


def export(user: User, **signal: Any) -> dict[str, Any]:
    """Never who has blocked them."""
    standings = relations.standings(user.pk)
    others = User.objects.filter(pk__in=standings).order_by("login_key")
    return {
        key: [other.username for other in others if standings[other.pk] == standing]
        for standing, key in _EXPORTED_AS.items()
    }
