"""The lobby page, and being seen in it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import ensure_user
from accounts.models import User
from config.infra import hints, limits
from games.lobby import snapshot
from games.lobby.rendering import lobby_context, render_lobby
from games.lobby.usual_rules import usual_rules
from games.lobby.views.visitors import posted_name


@require_safe
@never_cache
def index(request: HttpRequest, awaited: str = "") -> HttpResponse:
    """`awaited` is a challenge whose match the page goes to, however soon it starts."""
    context = {**lobby_context(snapshot.take(), request.user.pk), "awaited": awaited}
    if usual := usual_rules(request.user.pk):
        rules, setup = usual
        context |= {"usual_rules": rules, "usual_title": setup.preset_name or rules.title}
    return render(request, "lobby/index.html", context)


@require_safe
@never_cache
def live(request: HttpRequest) -> HttpResponse:
    return HttpResponse(render_lobby(snapshot.take(), request.user.pk))


@require_POST
def enter(request: HttpRequest) -> HttpResponse:
    ensure_user(request, posted_name(request))
    return redirect("lobby:index")


@require_POST
def hide(request: HttpRequest) -> HttpResponse:
    limits.MOVES.spend(limits.asker(request))
    hidden = request.POST.get("hidden") == "true"
    if isinstance(request.user, User):
        User.objects.filter(pk=request.user.pk).update(hidden_from_lobby=hidden)
        hints.send(hints.LOBBY, "lobby.changed")
    return HttpResponse(status=204)
