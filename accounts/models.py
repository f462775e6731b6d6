from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.preferences import Preferences

NAME_LENGTH = 24


class User(AbstractUser):
    display_name = models.CharField(_("name at the table"), max_length=NAME_LENGTH, blank=True)
    is_guest = models.BooleanField(_("guest"), default=False)
    hidden_from_lobby = models.BooleanField(_("hidden from the lobby"), default=False)
    last_visit = models.DateTimeField(_("last visit"), default=timezone.now)
    stored_preferences = models.JSONField(default=dict, blank=True)

    @property
    def name(self) -> str:
        return self.display_name or self.username[:NAME_LENGTH]

    @property
    def preferences(self) -> Preferences:
        return Preferences.from_dict(self.stored_preferences)

    def prefer(self, **changes: Any) -> None:
        """Save some preferences, which the caller has validated."""
        self.stored_preferences = {**self.stored_preferences, **changes}
        self.save(update_fields=["stored_preferences"])
