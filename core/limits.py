"""Rate limits, counted in the cache so that all processes share them."""

import hashlib
import logging
import math
import time
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import BaseCache, caches
from django.http import HttpRequest
from django.utils.translation import gettext as _

from core.refusals import TooMany

logger = logging.getLogger(__name__)

_REDIS_IS_DOWN = "redis-is-down"
_REDIS_RETRY_SECONDS = 10


@dataclass(frozen=True, slots=True)
class Rate:
    """At most `count` events in each window of `seconds`, for each `who`."""

    name: str
    count: int
    seconds: int
    shared: bool = True
    """False counts in each process apart, so that the event never waits for Redis."""

    def spend(self, who: object) -> None:
        """Count one event. Raises `TooMany` if that is one more than allowed."""
        self._refuse_above(self._tally(who, 1))

    def check(self, who: object) -> None:
        """Raise `TooMany` if nothing is left. For limits that only failures count against."""
        self._refuse_above(self._tally(who, 0) + 1)

    def _tally(self, who: object, events: int) -> int:
        digest = hashlib.sha256(ascii(who).encode()).hexdigest()[:24]
        key = f"rate:{self.name}:{digest}:{int(time.time() // self.seconds)}"
        if self.shared and not caches["local"].get(_REDIS_IS_DOWN):
            try:
                return self._count(caches["default"], key, events)
            except Exception as error:
                logger.warning(
                    "Each process counts limits by itself until Redis is back: %r", error
                )
                # Otherwise every request would wait for a frozen Redis in its turn.
                caches["local"].set(_REDIS_IS_DOWN, True, _REDIS_RETRY_SECONDS)
        return self._count(caches["local"], key, events)

    def _count(self, cache: BaseCache, key: str, events: int) -> int:
        try:
            return cache.incr(key, events)
        except ValueError:
            return events if cache.add(key, events, self.seconds) else cache.incr(key, events)

    def _refuse_above(self, tally: int) -> None:
        if tally > self.count * settings.LIMIT_SCALE:
            wait = math.ceil(self.seconds - time.time() % self.seconds)
            reason = _("Too many attempts. Try again in %(seconds)d s.") % {"seconds": wait}
            raise TooMany(reason, retry_after=wait)


def address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def asker(request: HttpRequest) -> int | str:
    """Whom a limit by user counts against. Strangers go by their address."""
    return request.user.pk or address(request)


# By address. A dinner party, or a whole club, may share one.
SIGNUPS = Rate("signups", 120, 600)
GUESTS = Rate("guests", 120, 600)
FAILED_LOGINS = Rate("failed-logins", 60, 600)
FAILED_LOGINS_BY_NAME = Rate("failed-logins-by-name", 8, 300)
RESET_REQUESTS = Rate("reset-requests", 30, 3600)
CODE_GUESSES = Rate("code-guesses", 60, 600)
PADS = Rate("pads", 120, 600)
UPLOADS = Rate("uploads", 30, 600)

# By user.
RESET_MAILS = Rate("reset-mails", 5, 3600)
CONFIRMATION_MAILS = Rate("confirmation-mails", 5, 3600)
INVITATIONS = Rate("invitations", 40, 3600)
FRIEND_REQUESTS = Rate("friend-requests", 40, 3600)
MESSAGES = Rate("messages", 20, 60)
REPORTS = Rate("reports", 20, 3600)
EXPORTS = Rate("exports", 20, 600)
MOVES = Rate("moves", 600, 10, shared=False)
NEW_MATCHES = Rate("new-matches", 120, 60)
PHRASES = Rate("phrases", 10, 10)
SETTINGS = Rate("settings", 120, 30)
HINTS = Rate("hints", 60, 60)
REVIEWS = Rate("reviews", 20, 600)
CHALLENGES = Rate("challenges", 20, 60)
