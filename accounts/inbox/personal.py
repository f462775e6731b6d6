"""What the inbox holds of a person, when they log in, log out or ask for their data."""

from typing import Any

from django.http import HttpRequest

from accounts.inbox.models import Device, Notice, Wishes
from accounts.models import User


def bring_notices(guest: User, user: User, **signal: Any) -> None:
    had = Notice.objects.filter(user=user).values("key")
    Notice.objects.filter(user=guest).exclude(key__in=had).update(user=user)


def forget_device(request: HttpRequest, user: User | None, **signal: Any) -> None:
    """Whoever uses this browser next must not get this person's notifications."""
    if user is not None and request.session.session_key:
        Device.objects.filter(user=user.pk, session_key=request.session.session_key).delete()


def export(user: User, **signal: Any) -> dict[str, Any]:
    wishes = Wishes.objects.filter(user=user)
    return {
        "inbox": [
            {"kind": n.kind, "text": n.text, "url": n.url, "read": n.read, "at": n.created_at}
            for n in Notice.objects.filter(user=user)
        ],
        "notifications": wishes.values("push_kinds", "mail_kinds", "confirmed_email").first(),
        "push_devices": list(Device.objects.filter(user=user).values("endpoint", "created_at")),
    }
