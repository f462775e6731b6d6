"""How a POST from a table is answered."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, resolve_url
from django_htmx.http import HttpResponseClientRedirect

from core.htmx import from_htmx
from games.matches.state import State


def done(state: State) -> HttpResponse:
    """The new table travels by socket; the page asks for it only if that revision is late."""
    return HttpResponse(status=204, headers={"X-Revision": state.match.revision})


def go(request: HttpRequest, to: str) -> HttpResponse:
    """Send the whole page elsewhere, whether a form or a script asked."""
    url = resolve_url(to)
    return HttpResponseClientRedirect(url) if from_htmx(request) else redirect(url)
