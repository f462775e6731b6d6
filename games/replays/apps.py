from typing import Any

from django.apps import AppConfig


class ReplaysConfig(AppConfig):
    name = "games.replays"

    def ready(self) -> None:
        from accounts.signals import guest_logged_in

        guest_logged_in.connect(_bring_replays)


def _bring_replays(guest: Any, user: Any, **signal: Any) -> None:
    guest.uploads.update(owner=user)
    guest.shares.update(shared_by=user)
