from typing import Any

from django.apps import AppConfig

from core.templatetags.slots import fill


class ReplaysConfig(AppConfig):
    name = "games.replays"

    def ready(self) -> None:
        from accounts.signals import guest_logged_in

        guest_logged_in.connect(_bring_replays)
        fill("table.player_dialogs", "replays/missed.html")
        fill("table.replay_bar", "replays/menu_button.html")


def _bring_replays(guest: Any, user: Any, **signal: Any) -> None:
    guest.uploads.update(owner=user)
    guest.shares.update(shared_by=user)
