"""Where a table's QR code leads."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.models import User
from clubs import membership
from clubs.models import Table
from clubs.tournaments import real_cards
from clubs.views.common import form_page
from core.posted import posted_number
from core.threads import POLLS, runs_in
from games.matches.models import new_token

_PHONE = "phone"


@form_page
@never_cache
def table(request: HttpRequest, table_key: str) -> HttpResponse:
    """Opens its pad. A POST hands the pad in, or confirms it."""
    found = real_cards.find(table_key)
    if request.method == "POST":
        request.session.setdefault(_PHONE, new_token())
        pad_id, revision = (
            request.POST.get("pad", "").replace("\0", ""),
            posted_number(request, "revision"),
        )
        real_cards.sign(table_key, pad_id, revision, signer(request, found))
    return redirect(real_cards.pad_of(table_key) or found.round.tournament)


@runs_in(POLLS)
@require_safe
@never_cache
def confirmation(request: HttpRequest, table_key: str) -> HttpResponse:
    """Nothing while the result waits for the other side. After that, the page loads again."""
    if real_cards.awaits_confirmation(real_cards.find(table_key)):
        return HttpResponse(status=204)
    return HttpResponseClientRefresh()


def signer(request: HttpRequest, table: Table) -> real_cards.Signer:
    user = request.user if isinstance(request.user, User) else None
    is_organiser = membership.organises(table.round.tournament.club, request.user)
    return real_cards.Signer(request.session.get(_PHONE, ""), user, is_organiser)
