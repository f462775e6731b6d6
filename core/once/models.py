from django.db import models
from django.utils import timezone


class Receipt(models.Model):
    """One sending of a form. It holds nothing of what was typed."""

    key = models.CharField(primary_key=True, max_length=64)
    # The key of the same sending from a browser that did take the answer's cookies.
    later_key = models.CharField(max_length=64, blank=True, db_index=True)
    # Null while the view is at work.
    answer = models.JSONField(null=True)
    sent_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.key
