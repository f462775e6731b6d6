"""What Scopa's templates show, worked out from the seat view."""

from typing import Any, cast

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.scopa.moves import ACCUSA, VALUE
from games.engine.scopa.rules import ScopaRules
from games.scopa.board.count import counts
from games.scopa.board.guide import advice
from games.scopa.board.hand import hand_of
from games.scopa.board.notebook import notebook
from games.scopa.board.places import places
from games.scopa.board.plays import opening_bonus
from games.table.decks import deck_for
from games.table.scene import Scene

CORNERS = {card: str(value) for card, value in VALUE.items()}


def context(scene: Scene) -> dict[str, Any]:
    deck, rules = deck_for(scene.preferences.deck), cast("ScopaRules", scene.rules)
    view, live, me = scene.view or {}, scene.live, scene.me
    around = places(scene, deck)
    playable = bool(scene.may_play and me and scene.turn is not None and not me.is_replaced)
    may_declare = playable and ACCUSA in view["legal"]
    aids = {"guide": advice(scene, rules), "counts": counts(scene, rules)}
    return {
        **aids,
        "aids": any(aids.values()),
        "corners": CORNERS,
        "seats": str(len(around)),
        "hand_size": str(rules.hand_size),
        "target": _goal(scene, rules),
        "cheer": _("Scopa!"),
        "cloth_label": _("On the table"),
        "places": around,
        "near": around[0],
        "playable": playable,
        "turn_note": bool(playable and around[0].to_play and live and not live.is_solo),
        "between_deals": live is not None and scene.turn is None,
        "hand": hand_of(scene, deck, playable=playable),
        "hand_label": _("Your hand")
        if not scene.is_replay and me and not me.resigned
        else _("Hand"),
        "shows_sums": rules.capture != "sum",
        "bonus": opening_bonus(scene, rules, deck),
        "accusa_points": rules.accusa_points(view["hand"]) if may_declare else 0,
        "leftover": _leftover(scene),
        "notebook": notebook(scene),
        **_progress(scene),
    }


def _goal(scene: Scene, rules: ScopaRules) -> str:
    if not rules.deal_limit:
        said = _("%(target)s loses") if rules.a_perdere else _("to %(target)s")
        return said % {"target": rules.target}
    if scene.live and scene.live.deal_count and not scene.live.is_over:
        now = {"number": scene.live.deal_count, "count": rules.deal_limit}
        return _("deal %(number)d of %(count)d") % now
    return ngettext("%(count)d deal", "%(count)d deals", rules.deal_limit) % {
        "count": rules.deal_limit
    }


def _leftover(scene: Scene) -> str:
    if not scene.view or not scene.view["leftover"]:
        return ""
    taker = scene.players[scene.view["last_taker"]]
    if taker.is_me and not scene.is_replay:
        return _("You took last, and get what is left.")
    return _("%(name)s took last, and gets what is left.") % {"name": taker.name}


def _progress(scene: Scene) -> dict[str, str]:
    """How far the match has got, so that the page can tell the next play from a jump."""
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
