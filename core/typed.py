"""Text as people type and paste it, cleaned for each kind of field."""

import re
import unicodedata
from typing import Any

from django import forms

# Phones and chat apps wrap what is copied in these, unseen.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


def without_marks(text: str) -> str:
    return _DIRECTION_MARKS.sub("", text)


def composed(text: str) -> str:
    """A keyboard may send é as one character, or as a letter and an accent."""
    return unicodedata.normalize("NFC", text)


def spellings(text: str) -> list[str]:
    """The ways in which the same keys may have been sent, the usual one first."""
    return list(dict.fromkeys([composed(text), text, unicodedata.normalize("NFD", text)]))


def as_line(text: str) -> str:
    """One line, with single spaces and nothing at either end."""
    return " ".join(composed(without_marks(text)).split())


class LineField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return as_line(super().to_python(value) or "")


class EmailField(LineField, forms.EmailField):
    pass
