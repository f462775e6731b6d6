"""What Scopa's templates show, worked out here so that a frame is cheap to render."""

from typing import Any, cast

from django.utils.translation import gettext as _

from games.engine.scopa.moves import ACCUSA, accusa_points
from games.engine.scopa.rules import ScopaRules
from games.scopa.board import pieces
from games.scopa.board.hand import hand_of
from games.scopa.board.labels import words
from games.scopa.board.notebook import notebook
from games.scopa.board.pack import CORNERS, Pack
from games.scopa.board.places import places
from games.table.scene import Scene


def context(scene: Scene) -> dict[str, Any]:
    pack, rules = Pack.of(scene), cast("ScopaRules", scene.rules)
    view, live, me = scene.view or {}, scene.live, scene.me
    around, said = places(scene, pack), words(pack.language)
    playable = bool(live and me and scene.turn is not None and not me.is_replaced)
    may_declare = playable and ACCUSA in view["legal"]
    target = _("%(target)s loses") if rules.a_perdere else _("to %(target)s")
    return {
        "corners": CORNERS,
        "words": said,
        "seats": str(len(around)),
        "hand_size": str(rules.hand_size),
        "target": target % {"target": rules.target},
        "places": around,
        "near": around[0],
        "playable": playable,
        "at_rest": live is not None and scene.turn is None,
        "hand": hand_of(scene, pack, playable=playable),
        "hand_label": said["my_hand" if live and me and not me.resigned else "hand"],
        "table_cards": pieces.join(pieces.laid(pack, card) for card in view.get("table", ())),
        "accusa_points": accusa_points(view["hand"]) if may_declare else 0,
        "leftover": _leftover(scene),
        "notebook": notebook(scene, pack),
        **_marks(scene),
    }


def _leftover(scene: Scene) -> str:
    if not scene.view or not scene.view["leftover"]:
        return ""
    taker = scene.players[scene.view["last_taker"]]
    if taker.is_me and not scene.is_replay:
        return _("You took last, and get what is left.")
    return _("%(name)s took last, and gets what is left.") % {"name": taker.name}


def _marks(scene: Scene) -> dict[str, str]:
    """What lets the page tell the next play of a deal from a jump to some other position."""
    view, live = scene.view, scene.live
    if view is None:
        return {"deal_key": "", "ply": "0", "stock": "", "sheet_key": "0"}
    finished = live.deal_count - (view["sheet"] is None) if live else "replay"
    return {
        "deal_key": str(live.deal_count) if live else f"{view['dealer']}{''.join(view['opening'])}",
        "ply": str(sum(each["move"] != ACCUSA for each in view["moves"])),
        "stock": str(view["stock"]),
        "sheet_key": str(finished),
    }
