from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.engine import Rules, load_rules
from games.matches.models import new_token


class Pad(models.Model):
    """A match played with real cards. It belongs to no account: its addresses are the keys."""

    # Whoever has the id may follow the score, and whoever has the key may write it.
    id = models.CharField(primary_key=True, max_length=24, default=new_token, editable=False)
    key = models.CharField(max_length=24, default=new_token, unique=True, editable=False)
    title = models.CharField(max_length=160)
    game = models.CharField(max_length=24)
    rule_values = models.JSONField()
    seats = models.PositiveSmallIntegerField()
    # One for each side.
    names = models.JSONField()
    # Each deal's form, as it was filled in.
    deals = models.JSONField(default=list)
    # Nothing more may be written, as when a tournament has taken the result.
    closed = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("pad:write", args=[self.key])

    @property
    def rules(self) -> Rules:
        return load_rules(self.game, self.rule_values)
