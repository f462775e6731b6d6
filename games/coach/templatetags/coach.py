"""`{% assistance %}`: the table's buttons for a hint and for taking back."""

from functools import cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_noop

from core.templatetags.icons import icon
from games.matches.models import Status
from games.table.scene import Scene

register = template.Library()

_GAP = '<i class="kept-place"></i>'
_BUTTONS = {
    "hint": ("hint", gettext_noop("Hint")),
    "take-back": ("undo", gettext_noop("Take back my move")),
}


@register.simple_tag(takes_context=True)
def assistance(context: template.Context) -> SafeString:
    """One that cannot be used just now leaves a gap, so that the other keeps its place."""
    scene: Scene = context["scene"]
    live, me, view = scene.live, scene.me, scene.view
    if not (live and me and view) or live.status != Status.PLAYING or me.is_replaced:
        return SafeString(_GAP * len(_BUTTONS))
    usable = {
        "hint": bool(view["legal"]),
        "take-back": any(made["seat"] == me.number for made in view["moves"]),
    }
    parts = (_button(r, live.assisted, context["language"]) if usable[r] else _GAP for r in usable)
    return SafeString("".join(parts))


@cache
def _button(route: str, assisted: bool, language: str) -> SafeString:
    """Cached, since it is in every frame."""
    picture, label = _BUTTONS[route]
    return format_html(
        '<button type="button" id="{0}" class="button quiet icon-only" data-assist="{1}"'
        ' aria-label="{2}" title="{2}">{3}</button>',
        route,
        "again" if assisted else "first",
        gettext(label),
        icon(picture),
    )
