"""The table as a page, and the fragments that keep a page up to date."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.infra.links import site_address
from games.presets.describing import describe
from games.table import phrases
from games.table.access import scene_for, watchable
from games.table.rendering import render_table, scene_context
from games.table.scene import Scene


@require_safe
@never_cache
def page(request: HttpRequest, match_id: str) -> HttpResponse:
    scene = scene_for(request, watchable(request, match_id))
    context = {
        **scene_context(scene),
        **_menu_context(request, scene),
        "set_phrases": phrases.PHRASES,
        "reactions": phrases.REACTIONS,
    }
    return render(request, "table/page.html", context)


@require_safe
@never_cache
def fragment(request: HttpRequest, match_id: str) -> HttpResponse:
    """Nothing, if the page already shows the `revision` that it names."""
    state = watchable(request, match_id)
    if request.GET.get("revision") == str(state.match.revision):
        return HttpResponse(status=204)
    return HttpResponse(render_table(scene_for(request, state)))


@require_safe
@never_cache
def menu(request: HttpRequest, match_id: str) -> HttpResponse:
    scene = scene_for(request, watchable(request, match_id))
    return render(request, "table/shell/menu.html", _menu_context(request, scene))


def _menu_context(request: HttpRequest, scene: Scene) -> dict[str, Any]:
    assert scene.live is not None
    return {
        "scene": scene,
        "live": scene.live,
        "me": scene.me,
        "language": get_language(),
        "rules_in_force": describe(scene.rules),
        "watch_link": site_address(request) + scene.live.url if scene.live.spectators else "",
    }
