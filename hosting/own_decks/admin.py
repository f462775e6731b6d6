"""Uploading a deck, and its contact sheet."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from core import large_requests, one_core
from core.posted import posted
from games.engine.cards import DECK_40, DECK_52
from hosting.own_decks import pictures, shelf, unpacking
from hosting.own_decks.models import OwnDeck
from hosting.own_decks.naming import BACK
from hosting.own_decks.placing import DeckForm


class UploadForm(forms.ModelForm[OwnDeck]):
    file = forms.FileField(label=_("ZIP file"), widget=forms.FileInput({"accept": ".zip"}))

    class Meta:
        model = OwnDeck
        fields = ("name", "credit", "french_suits", "has_indices")

    def clean(self) -> None:
        super().clean()
        if OwnDeck.objects.count() >= shelf.MOST_DECKS:
            reason = _("A site may have %(count)d decks of its own. Delete one first.")
            raise ValidationError(reason % {"count": shelf.MOST_DECKS})
        if file := self.cleaned_data.get("file"):
            try:
                french_suits = self.cleaned_data["french_suits"]
                with one_core.left():
                    self.unpacked = unpacking.unpack(file, french_suits=french_suits)
            except ValidationError as faults:
                self.add_error("file", faults)


@admin.register(OwnDeck)
class OwnDeckAdmin(admin.ModelAdmin[OwnDeck]):
    list_display = ("name", "credit", "published")
    fields = ("published", "name", "credit", "french_suits", "has_indices")
    actions = None
    form = DeckForm

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """Django's own would hold a transaction open while the pictures are drawn."""
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = UploadForm(posted(request), request.FILES or None)
        if form.is_valid():
            shelf.keep(form.instance, form.unpacked)
            self.log_addition(request, form.instance, [{"added": {}}])
            if not form.unpacked.loose:
                said = _("Look through the cards below, then tick “Published”.")
                messages.success(request, said)
            if form.unpacked.left_out:
                messages.warning(request, unpacking.not_used(form.unpacked.left_out))
            return redirect("admin:own_decks_owndeck_change", form.instance.pk)
        context = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "title": _("Upload a deck"),
            "form": form,
            "ticket": large_requests.ticket(),
            "megabytes": large_requests.MOST_MB,
            "picture_megabytes": unpacking.MOST_PICTURE_MB,
            "megapixels": pictures.MOST_PIXELS // 10**6,
        }
        return render(request, "admin/own_decks/owndeck/upload.html", context)

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kw: Any) -> Any:
        own = context["original"]
        context |= {"deck": own.deck, "cards": (*(DECK_52 if own.has_52 else DECK_40), BACK)}
        return super().render_change_form(request, context, *args, **kw)

    def save_model(self, request: HttpRequest, obj: OwnDeck, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        form.save_places()
        shelf.note_change(obj.pk)

    def response_change(self, request: HttpRequest, obj: OwnDeck) -> HttpResponse:
        """Back to the contact sheet, for as long as pictures are being placed."""
        if obj.pictures.exclude(file_name="").exists():
            messages.success(request, _("Look through the cards below, then tick “Published”."))
            return redirect("admin:own_decks_owndeck_change", obj.pk)
        return super().response_change(request, obj)

    def delete_model(self, request: HttpRequest, obj: OwnDeck) -> None:
        shelf.note_change(obj.pk)
        super().delete_model(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Its pictures need no listing."""
        return [str(deck) for deck in objs], {self.opts.verbose_name: len(objs)}, set(), []
