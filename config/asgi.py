"""The ASGI application. `circolo serve` runs it, together with the computers' turns."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402

from config.server.handler import Handler  # noqa: E402
from config.server.origins import SameOrigin  # noqa: E402
from config.server.proxies import Forwarded  # noqa: E402
from config.server.static import with_static_files  # noqa: E402
from config.urls import socket_urlpatterns  # noqa: E402

_by_protocol = {
    "http": with_static_files(Handler()),
    "websocket": SameOrigin(URLRouter(socket_urlpatterns)),
}
application = Forwarded(ProtocolTypeRouter(_by_protocol))
