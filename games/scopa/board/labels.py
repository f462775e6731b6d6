"""The board's fixed words, translated once per language rather than once per frame."""

from functools import lru_cache

from django.utils.translation import gettext as _
from django.utils.translation import override


@lru_cache
def words(language: str) -> dict[str, str]:
    with override(language):
        return {
            "scopa": _("Scopa!"),
            "table": _("On the table"),
            "my_hand": _("Your hand"),
            "hand": _("Hand"),
            "your_turn": _("Your turn: play a card"),
            "lay": _("Tap the felt to lay it down"),
            "lay_down": _("Lay the card on the table"),
            "take": _("Choose what to take"),
            "wait": _("Wait for your turn"),
            "notebook": _("Score sheet"),
            "tidy": _("Tidy the table"),
            "close": _("Close"),
            "failed": _("The score sheet could not be loaded."),
        }
