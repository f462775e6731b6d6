"""The parts of a frame that every game shares.

They are in every frame of every table, so they are built here, and cached, and not by templates.
"""

from functools import cache, lru_cache
from html import escape

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, gettext_noop

from accounts.preferences import Preferences
from core.templatetags.icons import icon
from games.matches.models import Due, Seat, Status
from games.table.decks import Deck
from games.table.scene import Player, Scene

_SWITCHES = ("corner_values", "large_cards", "sorted_hand", "auto_tidy", "one_tap")
_BUTTONS = {
    "menu": ("menu", gettext_noop("Menu")),
    "phrases": ("chat", gettext_noop("Say something")),
    "settings": ("settings", gettext_noop("Settings")),
}
_MARKS = {
    "computer": gettext_noop("Computer"),
    "stand-in": gettext_noop("A computer is standing in"),
    "resigned": gettext_noop("Has resigned"),
    "here": gettext_noop("Connected"),
    "away": gettext_noop("Away"),
}


def root_attributes(scene: Scene, deck: Deck) -> SafeString:
    """What scripts and stylesheets read from `#table`."""
    live, me, turn = scene.live, scene.me, scene.turn
    facts: dict[str, object] = {
        "game": scene.rules.game,
        "deck": deck.slug,
        "me": me.number if me else "",
        "turn": "" if turn is None else turn,
        "my-turn": bool(live and me and me.number == turn and not me.is_replaced),
        "pace": live.pace if live else scene.preferences.pace,
    }
    if live:
        facts |= {
            "url": live.url,
            "version": live.version,
            "revision": live.revision,
            "status": live.status,
            "deal-count": live.deal_count,
            "solo": live.is_solo,
        }
        if live.due_for in (Due.CLOCK, Due.DEAL) and live.seconds_left is not None:
            facts["seconds-left"] = f"{live.seconds_left:.1f}"
        if live.status == Status.DEALING and me in scene.awaited:
            facts["awaited"] = True
        if live.status == Status.FINISHED and me:
            facts["won"] = me.won
        if live.gone_in is not None:
            facts["gone-in"] = f"{live.gone_in:.1f}"
        if scene.opens_unasked:
            facts["ready-unasked"] = True
    return mark_safe(_data(facts) + _switches(scene.preferences))


def _data(facts: dict[str, object]) -> str:
    spelled = ((k, str(v).lower() if isinstance(v, bool) else str(v)) for k, v in facts.items())
    return "".join(f' data-{name}="{escape(value)}"' for name, value in spelled)


@lru_cache(maxsize=512)
def _switches(preferences: Preferences) -> str:
    return _data({name.replace("_", "-"): getattr(preferences, name) for name in _SWITCHES})


def nameplate(player: Player, scene: Scene, language: str) -> SafeString:
    """A player's name, with who is playing the seat and, while it runs, their clock."""
    live = scene.live
    if player.kind == Seat.Kind.COMPUTER:
        mark = "computer"
    elif player.resigned:
        mark = "resigned"
    elif player.standing_in:
        mark = "stand-in"
    elif live and not live.is_solo:
        mark = "here" if player.connected else "away"
    else:
        mark = ""
    on_clock = live is not None and live.due_for == Due.CLOCK and scene.turn == player.number
    return _nameplate(player.number, player.name, mark, on_clock, language)


@lru_cache(maxsize=8192)
def _nameplate(number: int, name: str, mark: str, on_clock: bool, language: str) -> SafeString:
    sign = '<i class="mark-{}" role="img" aria-label="{}">{}</i>'
    picture = icon("flag") if mark == "resigned" else ""
    return format_html(
        '<span data-player="{}">{}<bdi>{}</bdi>{}</span>',
        number,
        mark and format_html(sign, mark, gettext(_MARKS[mark]), picture),
        name,
        mark_safe('<span role="timer" data-countdown></span>' if on_clock else ""),
    )


def buttons(scene: Scene, language: str) -> dict[str, SafeString]:
    """The bar's own buttons, by the dialog that each opens. A replay has none."""
    if scene.live is None:
        return {}
    in_company = sum(player.kind == Seat.Kind.PERSON for player in scene.players) > 1
    return _buttons(in_company and scene.me is not None, language)


@cache
def _buttons(may_speak: bool, language: str) -> dict[str, SafeString]:
    markup = (
        '<button type="button" id="open-{0}" class="button quiet icon-only" data-opens="{0}"'
        ' aria-label="{1}">{2}</button>'
    )
    return {
        dialog: format_html(markup, dialog, gettext(label), icon(picture))
        if may_speak or dialog != "phrases"
        else SafeString()
        for dialog, (picture, label) in _BUTTONS.items()
    }


def banner_partial(scene: Scene) -> str:
    """The partial that says why I am not playing, or who is holding the table up, if any."""
    live, me = scene.live, scene.me
    if live is None or live.is_over or live.is_waiting:
        return ""
    if me and me.standing_in and me in scene.people_in_game:
        return "table/shell/standing_in.html"
    if live.is_paused:
        return "table/shell/paused.html"
    if scene.missed:
        return "table/shell/held_up.html"
    return "table/shell/i_resigned.html" if me and me.resigned else ""
