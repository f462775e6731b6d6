from typing import Any

from django.apps import AppConfig

from core.templatetags.slots import fill


class ReplaysConfig(AppConfig):
    name = "games.replays"

    def ready(self) -> None:
        from accounts.signals import data_wanted, guest_logged_in

        guest_logged_in.connect(_bring_replays)
        data_wanted.connect(_export)
        fill("table.player_dialogs", "replays/missed.html")
        fill("table.replay_bar", "replays/menu_button.html")


def _bring_replays(guest: Any, user: Any, **signal: Any) -> None:
    guest.uploads.update(owner=user)
    guest.shares.update(shared_by=user)


def _export(user: Any, **signal: Any) -> dict[str, Any]:
    return {"shared_replays": list(user.shares.values_list("match", flat=True))}
