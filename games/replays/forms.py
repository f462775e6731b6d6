from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.replays.checking import MAX_BYTES, too_large


class UploadForm(forms.Form):
    file = forms.FileField(label=_("A record file"), required=False, allow_empty_file=True)
    text = forms.CharField(
        label=_("Or paste a record"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 5, "spellcheck": "false", "autocapitalize": "none"}),
    )

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        limit = {"data-max-bytes": MAX_BYTES, "data-too-large": too_large()}
        for field in self.fields.values():
            field.widget.attrs |= limit

    def clean(self) -> None:
        data = self.cleaned_data
        if not (self.errors or data["file"] or data["text"].strip()):
            raise forms.ValidationError(_("Choose a file, or paste a record."))

    def content(self) -> bytes:
        """A file comes first, since the text may be left over from an attempt that failed."""
        if file := self.cleaned_data["file"]:
            return bytes(file.read(MAX_BYTES + 1))
        return str(self.cleaned_data["text"]).encode(errors="replace")
