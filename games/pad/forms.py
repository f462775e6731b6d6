"""Opening a pad, and the base of each game's form for a deal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.names import NameField
from games.engine import GAMES, Rules
from games.engine.game import Scores
from games.engine.options import spell_value
from games.presets.fields import Segments, rule_fields
from games.presets.forms import RulesForm
from games.presets.models import Preset


@dataclass(frozen=True, slots=True)
class Scored:
    """What one deal came to. All of it is by side."""

    scores: Scores
    notes: list[str]
    """What each side took or lost, in a few words."""
    winning: Sequence[int] = ()
    ends_match: bool = False


class DealForm(forms.Form):
    """What the players report of one deal. Its `cleaned_data` is saved, so it must be JSON."""

    def __init__(self, rules: Rules, names: Sequence[str], before: Scores, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.rules, self.names, self.before = rules, names, before

    @staticmethod
    def score(rules: Any, before: Scores, number: int, report: Mapping[str, Any]) -> Scored:
        """By the engine's own functions. An earlier deal may have been corrected since."""
        raise NotImplementedError


class NewPadForm(RulesForm, forms.Form):
    """Always bound. Whatever `values` leave out is as `preset` has it."""

    def __init__(self, preset: Preset, values: Mapping[str, Any]) -> None:
        self.preset, self.game = preset, GAMES[preset.game]
        defaults = {**preset.rules.as_dict(), "seats": preset.seats}
        super().__init__({key: spell_value(value) for key, value in defaults.items()} | {**values})
        counts = preset.rules.seat_counts()
        self.fields.update(rule_fields(self.game))
        self.fields["seats"] = forms.IntegerField(
            label=gettext_lazy("Players"), widget=Segments([(count, count) for count in counts])
        )
        self.sides_by_seats = {seats: len(set(preset.rules.sides(seats))) for seats in counts}
        for side in range(max(self.sides_by_seats.values())):
            label = _("Name %(number)d") % {"number": side + 1}
            self.fields[f"name{side}"] = NameField(label=label, required=False)

    def name_fields(self) -> list[tuple[forms.BoundField, list[int]]]:
        """Each with the numbers of players at which it is asked for."""
        most = max(self.sides_by_seats.values())
        return [
            (self[f"name{side}"], [seats for seats, n in self.sides_by_seats.items() if side < n])
            for side in range(most)
        ]

    def clean(self) -> dict[str, Any]:
        values = super().clean()
        if not self.errors and len({name.casefold() for name in self.names}) < len(self.names):
            self.add_error(None, _("Two of the names are the same. Tell them apart."))
        return values

    @property
    def names(self) -> list[str]:
        assert self.rules is not None
        count = len(set(self.rules.sides(self.cleaned_data["seats"])))
        numbered = [_("Player %(number)d") % {"number": side + 1} for side in range(count)]
        usual = [_("Us"), _("Them")] if count == 2 else numbered
        return [self.cleaned_data.get(f"name{side}") or usual[side] for side in range(count)]
