"""Play first, register later: a guest is a user with no password, known by their session alone."""

import secrets

from django.contrib.auth import login
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import switches
from accounts.models import User
from accounts.names import random_name
from config.infra import limits
from config.infra.refusals import Forbidden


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
