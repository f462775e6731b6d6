"""Who is asking, and the fields that they send."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth import logout
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.guests import ensure_user
from accounts.models import User
from accounts.names import NameField
from config.infra.refusals import Invalid, Refusal
from games.table.views.fields import number


@contextmanager
def as_user(request: HttpRequest, name: str = "") -> Iterator[User]:
    """An anonymous visitor becomes a guest, unless what they came for is refused."""
    is_new = not request.user.is_authenticated
    csrf_secret = request.META.get("CSRF_COOKIE")
    user = ensure_user(request, name)
    try:
        yield user
    except Refusal:
        if is_new:
            logout(request)
            user.delete()
            # Signing in chose a new CSRF token, which the visitor's open page does not have.
            if csrf_secret:
                request.META["CSRF_COOKIE"] = csrf_secret
        raise


def posted_name(request: HttpRequest) -> str:
    try:
        return str(NameField(required=False).clean(request.POST.get("name", "")))
    except ValidationError as error:
        raise Invalid(" ".join(error.messages)) from None


def posted_seat(request: HttpRequest) -> int | None:
    seat = number(request, "seat")
    if seat is None and request.POST.get("seat", "").strip():
        raise Invalid(_("There is no such seat."))
    return seat
