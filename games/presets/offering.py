"""Whether the rules of an earlier match may be played again."""

from accounts import switches
from games.matches.models import Match
from games.presets.models import Preset


def still_offered(match: Match) -> bool:
    preset = Preset.objects.visible().filter(slug=match.preset_slug).first()
    return bool(preset and preset.covers(match.rules)) or switches.current().custom_rules
