"""What the site's sockets share: who is listening, in which language, and to which hints."""

import io
import logging
from collections import Counter
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.contrib.auth import get_user
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest
from django.urls import path
from django.utils.module_loading import import_string
from redis import RedisError

from config.infra import hints, limits

logger = logging.getLogger(__name__)

NOT_ALLOWED = 4403
"""The close code after which a page reloads, where after any other it reconnects."""
MAX_STRANGERS_PER_ADDRESS = 50
"""Sockets of people who are not signed in, in each process. Users have a limit of their own."""

_INTERNAL_ERROR = 1011
_HANDSHAKE_HEADERS = (b"cookie", b"accept-language")
_strangers: Counter[str] = Counter()


def route(pattern: str, consumer: Any) -> Any:
    """`path` for a socket. Django's types know only views."""
    return path(pattern, consumer.as_asgi())


class Socket(AsyncWebsocketConsumer):
    """A socket that only sends. Everything a user does is a POST, with its CSRF check."""

    session_key: str | None = None
    _address = ""
    _is_counted = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        except Exception as error:
            # Channels skips this after a fault, which would leave the user present for good.
            await self.disconnect(_INTERNAL_ERROR)
            if not isinstance(error, RedisError):
                raise
            logger.warning("A socket must wait for Redis: %r", error)
            await send({"type": "websocket.close"})
        finally:
            if self._is_counted:
                _strangers[self._address] -= 1
                if not _strangers[self._address]:
                    del _strangers[self._address]

    def admit_stranger(self) -> bool:
        """Count this socket against its address, after the `handshake`, if there is room."""
        if _strangers[self._address] < MAX_STRANGERS_PER_ADDRESS * settings.LIMIT_SCALE:
            _strangers[self._address] += 1
            self._is_counted = True
        return self._is_counted

    def handshake(self) -> HttpRequest:
        """The opening request, with its `session` and `user`. Queries the database."""
        # Only what is needed, since a query or a Content-Type may be unreadable.
        headers = [line for line in self.scope["headers"] if line[0] in _HANDSHAKE_HEADERS]
        scope = {**self.scope, "method": "GET", "query_string": b"", "headers": headers}
        request = ASGIRequest(scope, io.BytesIO())
        self._address = limits.address(request)
        self.session_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        store = import_string(f"{settings.SESSION_ENGINE}.SessionStore")
        request.session = store(self.session_key)
        request.user = get_user(request)
        return request

    async def listen(self, group: str) -> None:
        """Receive a group's hints until the socket closes."""
        self.groups = [*(self.groups or ()), group]
        await self.channel_layer.group_add(group, self.channel_name)

    async def listen_to_user(self, user_id: int | None) -> None:
        if user_id is not None:
            await self.listen(hints.user_group(user_id))

    async def dispatch(self, message: Any) -> None:
        # Channels would first hop to a thread to tidy database connections; `in_thread` does that.
        # A user's sockets share a group, so a hint meant for another kind of socket is skipped.
        if handler := getattr(self, get_handler_name(message), None):
            await handler(message)

    async def session_ended(self, message: dict[str, Any]) -> None:
        if message["session_key"] == self.session_key:
            await self.close(NOT_ALLOWED)
