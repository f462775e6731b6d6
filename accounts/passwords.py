"""The one place where a password is tried, so that guessing is slow by every door."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from accounts.models import User
from accounts.names import login_key
from config.infra import limits
from config.infra.lookups import by_key


class SlowedBackend(ModelBackend):
    """Failures count by address, so that nobody can lock another person out from afar."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> User | None:
        if request is None:
            return super().authenticate(request, username, password, **kwargs)
        address = limits.address(request)
        attempt = (login_key(username or ""), address)
        limits.FAILED_LOGINS.check(address)
        limits.FAILED_LOGINS_BY_NAME.check(attempt)
        user = super().authenticate(request, username, password, **kwargs)
        if user is None:
            limits.FAILED_LOGINS.spend(address)
            limits.FAILED_LOGINS_BY_NAME.spend(attempt)
        return user

    def get_user(self, user_id: int) -> User | None:
        user = by_key(User, user_id)
        return user if user and self.user_can_authenticate(user) else None
