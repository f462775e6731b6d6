"""A scene as HTML: the same frame for a page, a socket and a replay."""

from typing import Any

from django.template.loader import render_to_string

from games.registry import game_named
from games.table import shell
from games.table.decks import deck_for
from games.table.phrases import Phrase
from games.table.scene import Scene


def scene_context(scene: Scene) -> dict[str, Any]:
    game = game_named(scene.rules.game)
    deck = deck_for(scene.preferences.deck, scene.rules.cards())
    return {
        "scene": scene,
        "game": game,
        "view": scene.view,
        "live": scene.live,
        "me": scene.me,
        "preferences": scene.preferences,
        "deck": deck,
        "root_attributes": shell.root_attributes(scene, deck),
        "banner_partial": shell.banner_partial(scene),
        **game.board.context(scene),
    }


def render_table(scene: Scene, notice: str = "", phrase: Phrase | None = None) -> str:
    """Makes no query, so that a socket can call it on the event loop."""
    context = {**scene_context(scene), "notice": notice, "phrase": phrase}
    return render_to_string("table/table.html", context).strip()
