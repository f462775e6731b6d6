from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class PresetsConfig(AppConfig):
    name = "games.presets"
    verbose_name = _("Rules")

    def ready(self) -> None:
        from accounts.signals import guest_logged_in
        from games.presets import shipped

        guest_logged_in.connect(_bring_saved_rules)
        post_migrate.connect(shipped.add_missing, sender=self)


def _bring_saved_rules(guest: Any, user: Any, **signal: Any) -> None:
    guest.saved_rules.update(owner=user)
