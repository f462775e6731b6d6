"""The last score sheet, for a board to show again in the middle of the next deal."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.matches.models import Deal, Seat, Status
from games.matches.state import State, load, position_of
from games.registry import game_named
from games.table.access import scene_for, watchable
from games.table.rendering import scene_context


@require_safe
@never_cache
def last_sheet(request: HttpRequest, match_id: str) -> HttpResponse:
    state = watchable(request, match_id)
    if scored := _at_last_score(state):
        context = {**scene_context(scene_for(request, scored)), "reopened": True}
        return render(request, game_named(state.match.game).board.sheet, context)
    context = {}
    if previous := _previous_match(state, request.user.pk):
        scored = _at_last_score(previous)
        scene = replace(scene_for(request, scored or previous), live=None)
        sheet = game_named(previous.match.game).board.sheet if scored else ""
        context = {**scene_context(scene), "previous": previous.match, "sheet_partial": sheet}
    return render(request, "table/shell/previous.html", {**context, "reopened": True})


def _at_last_score(state: State) -> State | None:
    """The match with its cards as they lay when a deal last ended, if one has."""
    if state.position is None or state.deal is None:
        return None
    if state.position.turn is None:
        return state
    deal = Deal.objects.filter(match_id=state.match.pk, number=state.deal.number - 1).first()
    if deal is None:
        return None
    return replace(state, deal=deal, position=position_of(state.rules, len(state.seats), deal))


def _previous_match(state: State, user_id: int | None) -> State | None:
    if user_id is None or state.seat_of(user_id) is None:
        return None
    seats = Seat.objects.filter(
        user_id=user_id,
        ended_at__isnull=False,
        match__status=Status.FINISHED,
        match__game=state.match.game,
    ).exclude(match_id=state.match.pk)
    match_id = seats.order_by("-ended_at").values_list("match_id", flat=True).first()
    return load(match_id) if match_id else None
