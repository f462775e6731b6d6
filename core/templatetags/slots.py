"""`{% slot "table.waiting_room" %}`: a place in a page that higher apps fill.

An app fills one in its `ready`, so that the page's own app need not know of it.
"""

from collections import defaultdict

from django import template
from django.utils.safestring import SafeString

register = template.Library()

FILLED: dict[str, list[str]] = defaultdict(list)


def fill(slot_name: str, template_name: str) -> None:
    if template_name not in FILLED[slot_name]:
        FILLED[slot_name].append(template_name)


@register.simple_tag(takes_context=True)
def slot(context: template.Context, name: str) -> SafeString:
    """Each template gets the page's context. They come in the order of the installed apps."""
    assert context.template is not None
    parts = map(context.template.engine.get_template, FILLED.get(name, ()))
    return SafeString("".join(part.render(context) for part in parts))
