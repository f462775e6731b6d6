"""The settings: a page of their own, or the contents of the table's dialog."""

from dataclasses import asdict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.guests import ensure_user
from accounts.models import preferences_of
from core import limits
from core.htmx import from_htmx
from core.refusals import Invalid
from games.table.decks import deck_for, on_offer
from games.table.forms import SettingsForm


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def settings(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _save(request)
    preferences = preferences_of(request.user)
    decks, chosen = on_offer(), deck_for(preferences.deck)
    context = {
        "preferences": preferences,
        "form": SettingsForm(initial={**asdict(preferences), "language": get_language()}),
        "deck": next((deck for deck in decks if deck == chosen), chosen),
        "drawn_decks": [deck for deck in decks if not deck.upload_id],
        "own_decks": [deck for deck in decks if deck.upload_id],
    }
    in_dialog = from_htmx(request)
    page = "table/shell/settings.html" if in_dialog else "table/settings_page.html"
    return render(request, page, context)


def _save(request: HttpRequest) -> HttpResponse:
    limits.SETTINGS.spend(limits.asker(request))
    form = SettingsForm(request.POST)
    if not form.is_valid():
        raise Invalid(form.complaint())
    # A stranger becomes a guest, and then has a page and a socket that do not know them yet.
    outdated = not request.user.is_authenticated or "language" in form.cleaned_data
    ensure_user(request).prefer(**form.cleaned_data)
    if not from_htmx(request):
        return redirect("settings")
    return HttpResponse(status=204, headers={"HX-Refresh": "true"} if outdated else {})
