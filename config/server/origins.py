"""Refuse a socket that another site's page tries to open with our user's cookies."""

from typing import Any

from channels.security.websocket import WebsocketDenier
from django.conf import settings


class SameOrigin:
    """Channels' own validator needs a list of hosts, which a home network does not have."""

    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        headers = {name: value.decode("latin1").lower() for name, value in scope["headers"]}
        host = headers.get(b"host", "")
        # Browsers always name the origin. A program that names none has its own cookies.
        own = (None, f"http://{host}", f"https://{host}", *settings.CSRF_TRUSTED_ORIGINS)
        application = self.application if headers.get(b"origin") in own else WebsocketDenier()
        await application(scope, receive, send)
