"""Read what a request has sent."""

from django.http import HttpRequest, QueryDict
from django.utils.http import url_has_allowed_host_and_scheme


def posted(request: HttpRequest) -> QueryDict | None:
    """The data for a form. Unlike `request.POST or None`, an empty POST still binds it."""
    return request.POST if request.method == "POST" else None


def posted_number(request: HttpRequest, field: str) -> int | None:
    """None if the field is missing or is no whole number."""
    text = request.POST.get(field, "").strip()
    digits = text.removeprefix("-")
    return int(text) if digits.isascii() and digits.isdigit() and len(text) < 20 else None


def next_url(request: HttpRequest) -> str:
    """Where the person was going, if that is on this site; otherwise empty."""
    url = request.POST.get("next") or request.GET.get("next", "")
    safe = url_has_allowed_host_and_scheme(url, None) and url.isprintable() and len(url) < 2000
    return url if safe and url.startswith("/") else ""
