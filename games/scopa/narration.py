from collections.abc import Mapping
from typing import Any, cast

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.scopa.moves import ACCUSA, effects
from games.engine.scopa.rules import ScopaRules
from games.scopa.board.pack import Pack
from games.scopa.board.pieces import say_play
from games.scopa.board.places import outcome_of
from games.table.scene import Scene


def say(scene: Scene, board: Mapping[str, Any]) -> str:
    view, pack = scene.view, Pack.of(scene)
    assert view is not None
    if not view["moves"]:
        return _("%(name)s deals.") % {"name": scene.players[view["dealer"]].name}
    last = view["moves"][-1]
    words = {"name": scene.players[last["seat"]].name}
    if last["move"] == ACCUSA:
        accusa = view["accuse"][-1]
        return ngettext(
            "%(name)s declares %(cards)s for %(points)s point.",
            "%(name)s declares %(cards)s for %(points)s points.",
            accusa["points"],
        ) % {**words, "cards": pack.spoken(accusa["cards"]), "points": accusa["points"]}

    _seat, _play, done = effects(cast("ScopaRules", scene.rules), view)[-1]
    play = say_play(pack, words["name"], last["move"], outcome_of(done))
    return f"{play} {board['leftover']}".rstrip()
