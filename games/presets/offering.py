"""Whether the rules of an earlier match may be played again."""

from dataclasses import replace

from accounts import switches
from games.matches.models import Match
from games.matches.seating import Setup
from games.presets.models import Preset


def still_offered(match: Match) -> bool:
    preset = Preset.objects.visible().filter(slug=match.preset_slug).first()
    return bool(preset and preset.covers(match.rules)) or switches.current().custom_rules


def setup_as_offered(match: Match) -> Setup:
    """The match's setup, as custom rules if its preset has been hidden, deleted or changed."""
    preset = Preset.objects.playable(match.preset_slug)
    if preset and preset.covers(match.rules):
        return replace(Setup.of(match), preset_name=preset.name)
    return replace(Setup.of(match), preset_slug="", preset_name="")
