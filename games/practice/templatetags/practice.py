"""For the pages that lead to practice."""

from django import template
from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from games.practice.accuracy import accuracy_of
from games.practice.material import Strategy
from games.practice.models import Attempt
from games.registry import REGISTERED

register = template.Library()


@register.simple_tag
def puzzle_rating(user: User | AnonymousUser) -> int | None:
    if not isinstance(user, User):
        return None
    latest = Attempt.objects.filter(user=user).order_by("-pk").first()
    return round(latest.rating) if latest else None


@register.simple_tag
def strategies() -> list[Strategy]:
    games = (game.practice for game in REGISTERED.values() if game.practice)
    return [strategy for practice in games for strategy in practice.strategies]


register.simple_tag(accuracy_of)
