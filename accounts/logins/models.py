from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import models


class Login(models.Model):
    """Whose a session is. The session itself says so only inside its signed data."""

    session = models.OneToOneField(Session, models.CASCADE, primary_key=True, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"A login of user {self.user_id}"
