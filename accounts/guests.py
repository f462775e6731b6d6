"""Play first, register later: a guest is a user with no password, known by their session alone."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth import login, logout
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import switches
from accounts.models import User
from accounts.names import random_name
from core import limits
from core.refusals import Forbidden, Refusal


def ensure_user(request: HttpRequest, name: str = "") -> User:
    """Whoever is asking; a stranger becomes a guest called `name`. Raises if guests are off."""
    if isinstance(request.user, User):
        return request.user
    if not switches.current().guests:
        raise Forbidden(_("This site has no guests. Log in to play."))
    limits.GUESTS.spend(limits.address(request))
    # No login name may have a colon, so nobody can take this one.
    guest = User.objects.create_user(
        f"guest:{secrets.token_hex(8)}", display_name=name or random_name(), is_guest=True
    )
    login(request, guest)
    return guest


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
