"""A guest who logs in to an account brings along what they have."""

from accounts.models import User
from accounts.signals import guest_logged_in, steps_for
from core.jobs import Steps, job


@job("accounts.merge")
def merge(guest_id: int, user_id: int) -> Steps:
    both = User.objects.in_bulk([guest_id, user_id])
    if len(both) == 2:
        yield from steps_for(guest_logged_in, guest=both[guest_id], user=both[user_id])
