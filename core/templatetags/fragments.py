"""`{% fragment "table/card.html" deck=deck card=card %}`: an include that is rendered once.

The template sees its arguments and nothing else, so its HTML can be remembered by them and by the
language. They must be hashable and must not change. A line break between two tags is dropped.
"""

import re
from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

register = template.Library()

REMEMBERED = 8192
_BREAK_BETWEEN_TAGS = re.compile(r">\s*\n\s*<")


@register.simple_tag
def fragment(template_name: str, **arguments: Hashable) -> SafeString:
    """Python calls it too. With DEBUG nothing is remembered, so an edit shows at once."""
    render = _render if settings.DEBUG else _render_once
    return render(template_name, get_language(), **arguments)


def _render(template_name: str, _language: str | None, /, **arguments: Hashable) -> SafeString:
    html = render_to_string(template_name, arguments)
    return SafeString(_BREAK_BETWEEN_TAGS.sub("><", html).strip())


# Typed, because text and the same text marked safe are equal, but only one is escaped.
_render_once = lru_cache(maxsize=REMEMBERED, typed=True)(_render)
