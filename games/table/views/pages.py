"""The table as a page, and as the fragment that keeps a page up to date."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.table.access import scene_for, watchable
from games.table.rendering import render_table, scene_context


@require_safe
@never_cache
def page(request: HttpRequest, match_id: str) -> HttpResponse:
    scene = scene_for(request, watchable(request, match_id))
    return render(request, "table/page.html", scene_context(scene))


@require_safe
@never_cache
def fragment(request: HttpRequest, match_id: str) -> HttpResponse:
    """Nothing, if the page already shows the `revision` that it names."""
    state = watchable(request, match_id)
    if request.GET.get("revision") == str(state.match.revision):
        return HttpResponse(status=204)
    return HttpResponse(render_table(scene_for(request, state)))
