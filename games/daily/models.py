from django.conf import settings
from django.db import models
from django.urls import reverse

from games.engine import Position, Shuffle, load_rules
from games.matches.models import Match, new_secret

RULES = load_rules("scopa", {"deal_limit": 1})
MY_SEAT = 0


class DailyDeal(models.Model):
    """Made when its day's first player asks for it, from a secret that owes nothing to another."""

    day = models.DateField(primary_key=True)
    secret = models.CharField(max_length=64, default=new_secret, editable=False)
    # What `master` makes of the players' seat. Null until it has played.
    master_margin = models.SmallIntegerField(null=True, blank=True)

    def __str__(self) -> str:
        return f"The deal of {self.day}"

    def get_absolute_url(self) -> str:
        return reverse("daily:day", args=[self.day.isoformat()])

    def opening(self) -> Position:
        shuffle = Shuffle(bytes.fromhex(self.secret), ("", ""))
        deck = shuffle.deck(RULES, 0)
        return RULES.start(2, shuffle.first_dealer(), RULES.opening_scores(2), deck)


class Try(models.Model):
    deal = models.ForeignKey(DailyDeal, models.CASCADE, related_name="tries")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    match = models.OneToOneField(Match, models.CASCADE, related_name="+")
    # My points less the computer's. Null unless I played the deal to its end myself.
    margin = models.SmallIntegerField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "deal"], name="one_try_a_day")]

    def __str__(self) -> str:
        return f"User {self.user_id} on {self.deal_id}"
