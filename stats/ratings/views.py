from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from core.refusals import Invalid
from games.engine import GAMES
from stats.ratings import book
from stats.ratings.chart import chart_of


@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    game = request.GET.get("game") or next(iter(GAMES))
    if game not in GAMES:
        raise Invalid(_("There is no such game."))
    context: dict[str, Any] = {
        "games": {name: rules.title for name, rules in GAMES.items()},
        "game": game,
        "leaders": book.leaders(game),
    }
    if user_id := request.user.pk:
        context |= {"mine": book.ratings_of(user_id).get(game), "chart": chart_of(user_id, game)}
    return render(request, "stats/ratings.html", context)
