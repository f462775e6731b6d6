"""Clear away the users and the logins that nobody will come back for."""

import logging
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.utils import timezone

from accounts.models import User

logger = logging.getLogger(__name__)

GUESTS_PER_SWEEP = 500


def delete_user(user: User) -> None:
    """Each app takes the user out of its own rows, on `pre_delete`."""
    with transaction.atomic():
        User.objects.filter(pk=user.pk).delete()


def sweep() -> int:
    """Delete expired logins, and the guests who had no other. Returns how many guests."""
    now = timezone.now()
    Session.objects.filter(expire_date__lt=now).delete()
    cutoff = now - timedelta(seconds=settings.SESSION_COOKIE_AGE, days=1)
    idle = list(User.objects.filter(is_guest=True, last_visit__lt=cutoff)[:GUESTS_PER_SWEEP])
    # One transaction each, so that no move waits long for the database.
    for guest in idle:
        delete_user(guest)
    if idle:
        logger.info("Cleared away %d idle guests.", len(idle))
    return len(idle)
