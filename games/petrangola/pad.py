"""Petrangola on the score pad: who loses a life, and who gains one."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from games.engine import Rules
from games.engine.cards import SUITS
from games.engine.game import Scores
from games.engine.petrangola.rules import PetrangolaRules
from games.engine.petrangola.showdown import lives_after
from games.pad.forms import DealForm, Scored


class PetrangolaDeal(DealForm):
    rules: PetrangolaRules

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.playing = [(seat, name) for seat, name in enumerate(self.names) if self.before[seat]]
        labels = {"losers": _("Who had the worst hand?"), "gainers": _("Who had a petrangolone?")}
        if self.rules.three_aces_life:
            labels["gainers"] = _("Who had a petrangolone, or three aces?")
        for key, label in labels.items():
            self.fields[key] = forms.TypedMultipleChoiceField(
                label=label,
                choices=self.playing,
                coerce=int,
                required=key == "losers",
                widget=forms.CheckboxSelectMultiple({"class": "segmented"}),
                error_messages={
                    "required": _("Somebody always has the worst hand. Tap all who tie for it."),
                    "invalid_choice": _("That player is already out."),
                },
            )

    def clean(self) -> dict[str, Any]:
        report = self.cleaned_data
        losers, gainers = set(report.get("losers", ())), set(report.get("gainers", ()))
        all_gain = len(losers) == len(gainers) == len(self.playing)
        # Every such hand has an ace, and a pack has four.
        if len(gainers) > len(SUITS) * self.rules.packs:
            self.add_error("gainers", _("There are not enough aces for so many."))
        elif losers & gainers and not (all_gain or self.rules.three_aces_life):
            self.add_error("gainers", _("A petrangolone is the worst hand only if all have one."))
        return report

    @staticmethod
    def score(rules: Rules, before: Scores, number: int, report: Mapping[str, Any]) -> Scored:
        losers, gainers = ([s for s in report[key] if before[s]] for key in ("losers", "gainers"))
        lives, spared = lives_after(before, losers, gainers)
        notes = [
            _("spared") if spared and seat in losers else {1: "+1", 0: "", -1: "−1"}[now - had]
            for seat, (had, now) in enumerate(zip(before, lives, strict=True))
        ]
        left = rules.in_play(len(lives), lives)
        return Scored(lives, notes, left if len(left) == 1 else (), len(left) == 1)
