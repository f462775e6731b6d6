"""The page of someone who may not see a table: why not, and where to go instead."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.matches.state import State
from games.table.access import why_shut_out


def shut_out(request: HttpRequest, state: State) -> HttpResponse:
    match, user_id = state.match, request.user.pk
    context = {
        "match": match,
        "reason": why_shut_out(state, user_id),
        "may_reclaim": bool(state.former_seat_of(user_id)) and not match.is_over,
        "may_have_a_seat": user_id is None and bool(state.people),
    }
    return render(request, "table/shut_out.html", context, status=403)
