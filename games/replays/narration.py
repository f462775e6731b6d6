"""A position in words."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext, ngettext

from core.lists import listed
from games.registry import game_named
from games.replays.recordings import Recording, Spot
from games.table.scene import Scene


def last_move(scene: Scene, board: Mapping[str, Any]) -> str:
    """`board` is the context of the game's templates."""
    if own := game_named(scene.rules.game).replay:
        return own.narrate(scene, board)
    view = scene.view
    assert view is not None
    if not view["moves"]:
        return gettext("%(name)s deals.") % {"name": scene.players[view["dealer"]].name}
    last = view["moves"][-1]
    return f"{scene.players[last['seat']].name}: {last['move']}"


def ending(recording: Recording, spot: Spot) -> str:
    """How the match ended, at the last position of its record; elsewhere nothing."""
    deals = recording.record.deals
    at_the_end = (spot.deal, spot.move) == (len(deals) - 1, len(deals[-1].moves))
    return (result(recording) or gettext("The record ends here.")) if at_the_end else ""


def result(recording: Recording) -> str:
    names, lines = recording.record.players, []
    if seats := recording.record.resigned:
        line = ngettext("%(names)s resigned.", "%(names)s resigned.", len(seats))
        lines.append(line % {"names": listed(names[seat] for seat in seats)})
    if seats := recording.winners:
        line = ngettext("%(names)s wins the match.", "%(names)s win the match.", len(seats))
        lines.append(line % {"names": listed(names[seat] for seat in seats)})
    elif recording.is_drawn:
        lines.append(gettext("The match is a draw."))
    return " ".join(lines)
