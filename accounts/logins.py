"""When a login ends, the sockets that were opened with it close too."""

from typing import Any

from django.http import HttpRequest

from accounts.models import User
from config.infra import hints


def logged_out(request: HttpRequest, user: User | None, **signal: Any) -> None:
    if user is not None:
        _end(user, request.session.session_key)


def user_saved(instance: User, created: bool, **signal: Any) -> None:
    new_password = getattr(instance, "_password", None) is not None
    if not created and (new_password or not instance.is_active):
        _end(instance)


def user_deleted(instance: User, **signal: Any) -> None:
    _end(instance)


def _end(user: User, session_key: str | None = None) -> None:
    hints.send(hints.user_group(user.pk), "session.ended", session_key=session_key)
