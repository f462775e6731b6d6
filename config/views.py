"""The pages that belong to the site as a whole."""

import asyncio

from channels.layers import get_channel_layer
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from core.refusals import Unavailable
from core.threads import on_loop
from games.matches import presence


async def _ping_layer() -> None:
    async with asyncio.timeout(2):
        layer = get_channel_layer()
        assert layer is not None
        await layer.group_send("health", {"type": "ping"})


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    presence.check_writing()
    try:
        on_loop(_ping_layer()).result()
    except Exception as error:
        raise Unavailable("The channel layer does not answer.", retry_after=5) from error
    return HttpResponse("ok", content_type="text/plain")


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        ("icon-192.png", "192x192", "any"),
        ("icon-512.png", "512x512", "any"),
        ("icon-maskable-512.png", "512x512", "maskable"),
    ]
    description = {
        "id": "/",
        "name": "Circolo",
        "short_name": "Circolo",
        "description": _("Scopa and Petrangola, against the computer or with friends."),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#f6f0e2",
        "theme_color": "#0f3528",
        "icons": [
            {"src": static(f"site/{name}"), "sizes": sizes, "type": "image/png", "purpose": purpose}
            for name, sizes, purpose in icons
        ],
    }
    return JsonResponse(description, content_type="application/manifest+json")
