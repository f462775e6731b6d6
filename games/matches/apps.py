from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete
from django.utils.translation import gettext_lazy as _


class MatchesConfig(AppConfig):
    name = "games.matches"
    verbose_name = _("Matches")

    def ready(self) -> None:
        from accounts.signals import guest_logged_in
        from games.matches.merging import bring_seats

        guest_logged_in.connect(bring_seats)
        pre_delete.connect(_forget_user, sender=settings.AUTH_USER_MODEL)


def _forget_user(instance: Any, **kwargs: Any) -> None:
    from games.matches.absence import forget_user

    forget_user(instance.pk)
