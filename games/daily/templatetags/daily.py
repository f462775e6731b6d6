"""`{% todays_try user as mine %}`, for the home page."""

from typing import Any

from django import template
from django.contrib.auth.models import AnonymousUser
from django.utils import timezone

from accounts.models import User
from games.daily import standing
from games.daily.models import Try

register = template.Library()


@register.simple_tag
def todays_try(user: User | AnonymousUser) -> dict[str, Any]:
    if not isinstance(user, User):
        return {}
    tries = Try.objects.filter(user=user, deal=timezone.localdate())
    mine = tries.select_related("match").first()
    return {
        "is_over": mine is not None and mine.match.is_over,
        "margin": standing.signed(mine.margin) if mine and mine.margin is not None else "",
        "streak": standing.streak(user.pk),
    }
