"""Who has blocked whom. Whatever carries something from one person to another asks here."""

from collections.abc import Collection

from accounts.friends.models import Block


def blocked_by(user_id: int | None) -> set[int]:
    return set(Block.objects.filter(user=user_id).values_list("blocked", flat=True))


def blockers_of(user_id: int | None) -> set[int]:
    return set(Block.objects.filter(blocked=user_id).values_list("user", flat=True))


def kept_apart_from(user_id: int) -> set[int]:
    """Whichever of the two did the blocking."""
    return blocked_by(user_id) | blockers_of(user_id)


def among(user_ids: Collection[int]) -> set[tuple[int, int]]:
    """Each pair is a user and the one whom they have blocked."""
    found = Block.objects.filter(user__in=user_ids, blocked__in=user_ids)
    return set(found.values_list("user", "blocked"))
