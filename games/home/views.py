"""The home page, and the two meanings of /matches/."""

from typing import Any
from urllib.parse import urlsplit

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import User, preferences_of
from games.home import awaiting, choosing, my_matches, new_match, unfinished
from games.presets.models import Preset
from games.registry import game_named
from games.table.decks import deck_for


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    user = request.user
    waiting = unfinished.latest(user) if user.is_authenticated else None
    if waiting and waiting.is_untouched and _is_arriving(request):
        return redirect(waiting.match)
    last, presets = choosing.last_match(user), list(Preset.objects.visible())
    context: dict[str, Any] = {
        "unfinished": waiting,
        "tiles": [
            (
                _for_chosen_deck(user, preset, presets),
                game_named(game).home.tile or "home/tile.html",
            )
            for game, preset in Preset.objects.defaults().items()
        ],
        "presets": presets,
        "level": last.level if last else "",
        "deck": deck_for(preferences_of(user).deck),
    }
    if isinstance(user, User) and (last or waiting or user.seats.exists()):
        context |= {
            "is_returning": True,
            "turns": awaiting.turns(user, but=waiting.match if waiting else None),
            "invitation": awaiting.invitation(user, last, presets),
            "own_rules": awaiting.own_rules(user),
        }
    return render(request, "home/home.html", context)


def _for_chosen_deck(user: User | AnonymousUser, usual: Preset, presets: list[Preset]) -> Preset:
    """Someone who chose a deck that lacks some of the usual cards gets a preset that it suits."""
    chosen = user.stored_preferences.get("deck") if isinstance(user, User) else None
    if not chosen:
        return usual
    same_game = (preset for preset in (usual, *presets) if preset.game == usual.game)
    deck = deck_for(chosen)
    return next((each for each in same_game if deck_for(chosen, each.rules.cards()) == deck), usual)


@require_http_methods(["GET", "HEAD", "POST"])
def matches(request: HttpRequest) -> HttpResponse:
    return new_match.create(request) if request.method == "POST" else my_matches.page(request)


def _is_arriving(request: HttpRequest) -> bool:
    """Someone who asks for the home page from within the site means to see it."""
    try:
        source = urlsplit(request.headers.get("Referer", ""))
    except ValueError:
        return True
    from_within = source.netloc == request.get_host() and source.path != reverse("accounts:login")
    return not from_within and "stay" not in request.GET
