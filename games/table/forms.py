"""The table's settings. Each is saved by itself, the moment it is changed."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.matches.models import Pace
from games.table.decks import on_offer

BACKGROUNDS = {
    "felt-green": _("Green felt"),
    "felt-red": _("Red felt"),
    "felt-blue": _("Blue felt"),
    "walnut": _("Walnut"),
    "oak": _("Oak"),
    "marble": _("Marble"),
    "tablecloth": _("Tablecloth"),
    "slate": _("Slate"),
}
ORIENTATIONS = {
    "auto": pgettext_lazy("orientation", "Automatic"),
    "portrait": _("Portrait"),
    "landscape": _("Landscape"),
}


def _decks() -> dict[str, str]:
    return {deck.slug: deck.name for deck in on_offer()}


class Switch(forms.TypedChoiceField):
    """Says "true" or "false", where an unticked box would say nothing, like one left alone."""

    def __init__(self, label: Any, help_text: Any = "") -> None:
        choices = {"true": "true", "false": "false"}
        super().__init__(
            choices=choices, coerce=lambda text: text == "true", label=label, help_text=help_text
        )


class SettingsForm(forms.Form):
    background = forms.ChoiceField(label=_("Background"), choices=BACKGROUNDS)
    orientation = forms.ChoiceField(label=_("Orientation"), choices=ORIENTATIONS)
    deck = forms.ChoiceField(label=_("Deck"), choices=_decks)
    corner_values = Switch(_("Values in the corners"))
    large_cards = Switch(_("Large print"), _("Larger cards and text, and words on the buttons."))
    sorted_hand = Switch(_("Sort my hand"))
    auto_tidy = Switch(_("Tidy the table automatically"))
    one_tap = Switch(_("One-tap play"), _("A card with only one legal play is played at once."))
    anticlockwise = Switch(_("Play anticlockwise"), _("The next player sits on my right."))
    running_count = Switch(_("Running count"), _("The cards, coins and sevens taken, in Scopa."))
    pace = forms.ChoiceField(label=_("Pace"), choices=Pace.choices)
    sound = Switch(_("Sound"))
    music = Switch(_("Music"))
    volume = forms.IntegerField(label=_("Music volume"), min_value=0, max_value=100)
    mute_phrases = Switch(_("Mute phrases and reactions"))
    language = forms.ChoiceField(label=_("Language"), choices=settings.LANGUAGES)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.is_bound:
            self.fields = {name: field for name, field in self.fields.items() if name in self.data}

    def complaint(self) -> str:
        return " ".join(f"{self[name].label}: {errors[0]}" for name, errors in self.errors.items())
