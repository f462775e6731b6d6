from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.contrib.auth.signals import user_logged_out
from django.db.models.signals import post_delete, post_save
from django.http import HttpRequest

from core import broadcasts

_SEEN_BY_SOCKETS = {"stored_preferences", "password", "is_active"}


class TableConfig(AppConfig):
    name = "games.table"

    def ready(self) -> None:
        # A socket learns who is listening only once, so it has to be told of any change.
        post_save.connect(_user_saved, sender=settings.AUTH_USER_MODEL)
        post_delete.connect(_user_changed, sender=settings.AUTH_USER_MODEL)
        user_logged_out.connect(_session_ended)


def _user_saved(
    instance: Any, created: bool, update_fields: frozenset[str] | None, **kwargs: Any
) -> None:
    if not created and (update_fields is None or update_fields & _SEEN_BY_SOCKETS):
        _user_changed(instance)


def _user_changed(instance: Any, **kwargs: Any) -> None:
    broadcasts.send(broadcasts.user_group(instance.pk), "user.changed")


def _session_ended(request: HttpRequest, user: Any, **kwargs: Any) -> None:
    if user is not None:
        key = request.session.session_key
        broadcasts.send(broadcasts.user_group(user.pk), "session.ended", session_key=key)
