"""Short lessons in strategy, each with positions to try."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from core.refusals import NotFound
from games.practice import collection
from games.practice.models import Attempt
from games.registry import REGISTERED

POSITIONS = 3


@require_safe
def page(request: HttpRequest, lesson: str) -> HttpResponse:
    lessons = {
        each.slug: (name, each)
        for name, game in REGISTERED.items()
        if game.practice
        for each in game.practice.strategies
    }
    if lesson not in lessons:
        raise NotFound(_("There is no such lesson."))
    game, strategy = lessons[lesson]
    easiest = sorted(collection.matching(game, lesson), key=lambda puzzle: puzzle.rating)[
        :POSITIONS
    ]
    attempts = Attempt.objects.filter(user=request.user.pk or 0, puzzle__in=[p.id for p in easiest])
    solved = dict(attempts.values_list("puzzle", "solved"))
    context = {
        "title": _(strategy.title),
        "paragraphs": [_(paragraph) for paragraph in strategy.paragraphs],
        "positions": [(puzzle, solved.get(puzzle.id)) for puzzle in easiest],
        "query": urlencode({"game": game, "theme": lesson}),
    }
    return render(request, "practice/strategy.html", context)
