"""A scene as HTML: the same fragment for a page, a socket and a replay."""

from importlib import import_module
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.template.loader import render_to_string

from accounts.models import User
from accounts.preferences import Preferences
from games.table.decks import deck_for
from games.table.scene import Scene


def preferences_of(user: User | AnonymousUser) -> Preferences:
    return user.preferences if isinstance(user, User) else Preferences()


def scene_context(scene: Scene) -> dict[str, Any]:
    game = scene.rules.game
    return {
        "scene": scene,
        "game": game,
        "view": scene.view,
        "live": scene.live,
        "me": scene.me,
        "preferences": scene.preferences,
        "deck": deck_for(scene.preferences.deck, scene.rules.cards()),
        "board": f"table/{game}/board.html",
        **import_module(f"games.table.boards.{game}").context(scene),
    }


def render_table(scene: Scene, notice: str = "") -> str:
    """Makes no query, so that a socket can call it on the event loop."""
    return render_to_string("table/table.html", {**scene_context(scene), "notice": notice})
