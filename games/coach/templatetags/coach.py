"""`{% assistance as usable %}`: which of the coach's buttons can be used just now."""

from django import template

from games.matches.models import Status
from games.table.scene import Scene

register = template.Library()


@register.simple_tag(takes_context=True)
def assistance(context: template.Context) -> dict[str, bool]:
    scene: Scene = context["scene"]
    live, me, view = scene.live, scene.me, scene.view
    if not (live and me and view) or live.status != Status.PLAYING or me.is_replaced:
        return {"hint": False, "take_back": False}
    return {
        "hint": bool(view["legal"]),
        "take_back": any(made["seat"] == me.number for made in view["moves"]),
    }
