"""Who may look at a table."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.models import preferences_of
from config.infra.refusals import Forbidden
from games.matches.state import State, load
from games.table.scene import Scene, live_scene


def watchable(request: HttpRequest, match_id: str) -> State:
    """Raises `NotFound` or `Forbidden`."""
    state = load(match_id)
    if not state.may_watch(request.user.pk):
        if state.match.is_over:
            raise Forbidden(_("This table has closed, and you had no seat at it."))
        raise Forbidden(_("This table is full, and its host does not allow spectators."))
    return state


def scene_for(request: HttpRequest, state: State) -> Scene:
    return live_scene(state, request.user.pk, preferences_of(request.user))
