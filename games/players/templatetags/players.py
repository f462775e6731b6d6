from typing import Any

from django import template

from accounts.friends.relations import friends_of
from accounts.models import User
from games.matches.state import load
from games.players.company import company_context

register = template.Library()


@register.filter
def friends(user_id: int | None) -> list[User]:
    found = User.objects.filter(pk__in=friends_of(user_id) if user_id else (), is_active=True)
    return list(found.order_by("login_key"))


@register.inclusion_tag("players/table/company.html", takes_context=True)
def company(context: template.Context, match_id: str) -> dict[str, Any]:
    user = context["user"]
    return {"user": user, **company_context(load(match_id), user.pk)}
