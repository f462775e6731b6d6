"""A game's optional parts, found by its name. Whoever asks has a fallback for a game with none."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from django.contrib.staticfiles import finders
from django.template import TemplateDoesNotExist
from django.template.loader import get_template


@cache
def own_module(game: str, package: str) -> ModuleType | None:
    """The module in `package` that is named after the game."""
    name = f"{package}.{game}"
    return import_module(name) if find_spec(name) else None


@cache
def own_template(game: str, pattern: str) -> str:
    """`pattern` with the game's name for its `*`; empty if there is no such template."""
    name = pattern.replace("*", game)
    try:
        get_template(name)
    except TemplateDoesNotExist:
        return ""
    return name


@cache
def own_static(game: str, pattern: str) -> str:
    """The same for a static file."""
    name = pattern.replace("*", game)
    return name if finders.find(name) else ""
