"""A game's illustrated lesson, if it has one."""

from typing import Any

from django.template.loader import render_to_string
from django.utils.translation import gettext

from games.engine import GAMES, Rules
from games.engine.cards import Cards
from games.registry import game_named


def emblem(game: str) -> Cards:
    lesson = game_named(game).lesson
    return lesson.emblem if lesson else ()


def pitch(game: str) -> str:
    """The game in a sentence or two."""
    if lesson := game_named(game).lesson:
        return render_to_string(lesson.pitch)
    return gettext(GAMES[game].presets[0].description)


def context(rules: Rules) -> dict[str, Any]:
    lesson = game_named(rules.game).lesson
    return {"lesson": lesson.template, **lesson.context(rules)} if lesson else {}
