from typing import Any

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString

from clubs.models import Table
from clubs.tournaments import real_cards
from clubs.views.real_cards import signer
from clubs.views.tournaments import may_see
from core import links
from games.pad.models import Pad

register = template.Library()


@register.simple_tag
def qr_code(*link: str) -> SafeString:
    """Drawn in the page, so that a sheet of slips is whole when it prints."""
    drawing = links.qr_code("".join(link)).decode()
    return SafeString('<svg aria-hidden="true"' + drawing.partition("<svg")[2])


@register.simple_tag
def table_of_pad(request: HttpRequest, pad: Pad) -> dict[str, Any] | None:
    table = Table.objects.select_related("round__tournament").filter(pad=pad).first()
    if table is None:
        return None
    return {
        "table": table,
        "is_handed_in": real_cards.is_handed_in(table, pad),
        "may_confirm": real_cards.may_confirm(table, pad, signer(request, table)),
        "may_see": may_see(request, table.round.tournament),
        "link": links.site_address(request) + reverse("tournaments:table", args=[table.key]),
    }


register.filter(real_cards.awaits_confirmation)
