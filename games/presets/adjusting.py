"""What a player last changed on a preset, such as its target.

A match keeps all its rules, and so cannot tell which of them were chosen and which merely were
the preset's at the time.
"""

from typing import Any

from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from games.engine import Rules, load_rules
from games.presets.models import Preset


def remember(user: User, preset: Preset, rules: Rules) -> None:
    own = preset.rules
    changes = {
        key: getattr(rules, key)
        for key, option in own.options().items()
        if option.adjustable and getattr(rules, key) != getattr(own, key)
    }
    if changes != _stored(user, preset.game, preset.slug):
        user.prefer(**{_key(preset.game): {preset.slug: changes}})


def adjusted(user: User | AnonymousUser, preset: Preset) -> Rules:
    """The preset as it is now, with what the user chose for it."""
    changes = _stored(user, preset.game, preset.slug) if isinstance(user, User) else {}
    return load_rules(preset.game, preset.rule_values | changes)


def _stored(user: User, game: str, slug: str) -> dict[str, Any]:
    return dict(user.stored_preferences.get(_key(game), {}).get(slug, {}))


def _key(game: str) -> str:
    return f"adjusted_{game}"
