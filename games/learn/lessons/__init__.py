"""A game's illustrated lesson, if it has one: a module here, and `learn/<game>/lesson.html`.

A module has `EMBLEM`, three cards that stand for the game, and `context(rules)`. Its examples state
their answers rather than compute them, so that the tests can hold the lessons against the engine.
"""

from typing import Any

from django.template.loader import render_to_string
from django.utils.translation import gettext

from core.parts import own_module, own_template
from games.engine import GAMES, Rules
from games.engine.cards import Cards


def emblem(game: str) -> Cards:
    module = own_module(game, __name__)
    return module.EMBLEM if module else ()


def pitch(game: str) -> str:
    """The game in a sentence or two."""
    if template := own_template(game, "learn/*/pitch.html"):
        return render_to_string(template)
    return gettext(GAMES[game].presets[0].description)


def context(rules: Rules) -> dict[str, Any]:
    module = own_module(rules.game, __name__)
    examples = module.context(rules) if module else {}
    return {"lesson": own_template(rules.game, "learn/*/lesson.html"), **examples}
