"""`{% player p %}`: a player's name, as every board shows it."""

from django import template
from django.utils.safestring import SafeString

from config.infra.words import listed
from games.table import shell
from games.table.scene import Player

register = template.Library()


@register.simple_tag(takes_context=True)
def player(context: template.Context, who: Player) -> SafeString:
    return shell.nameplate(who, context["scene"], context["language"])


@register.filter
def names(players: list[Player]) -> str:
    return listed(each.name for each in players)
