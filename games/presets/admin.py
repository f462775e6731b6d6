"""The site's presets. Rules that people saved are theirs, and are not shown here."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin import actions
from django.db.models import QuerySet
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.engine import GAMES
from games.presets import saving, shipped
from games.presets.forms import SitePresetForm, for_game, keys_by_group
from games.presets.models import Preset


def _game_of(request: HttpRequest, preset: Preset | None) -> str:
    game = preset.game if preset else request.GET.get("game", "")
    return game if game in GAMES else next(iter(GAMES))


@admin.register(Preset)
class PresetAdmin(admin.ModelAdmin[Preset]):
    list_display = ["name", "game", "in_words", "position", "is_offered", "is_default"]
    list_editable = ["position"]
    list_filter = ["game", "hidden"]
    actions = ["copy", "hide", "show", "make_default", "restore", "delete_selected"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Preset]:
        return super().get_queryset(request).filter(owner=None)

    def get_form(
        self, request: HttpRequest, obj: Preset | None = None, change: bool = False, **kwargs: Any
    ) -> type[ModelForm[Preset]]:
        form = for_game(SitePresetForm, _game_of(request, obj))
        return super().get_form(request, obj, change, **{**kwargs, "form": form})

    def get_fieldsets(self, request: HttpRequest, obj: Preset | None = None) -> Any:
        game = GAMES[_game_of(request, obj)]
        about = [(game.title, {"fields": SitePresetForm.Meta.fields})]
        if obj and not self.has_change_permission(request, obj):
            return [*about, (None, {"fields": ["in_words"]})]
        return about + [(title, {"fields": keys}) for title, keys in keys_by_group(game).items()]

    def get_readonly_fields(self, request: HttpRequest, obj: Preset | None = None) -> list[str]:
        return ["slug"] if obj and obj.builtin else []

    def has_delete_permission(self, request: HttpRequest, obj: Preset | None = None) -> bool:
        """A deleted built-in would come back with the next upgrade; a hidden one does not."""
        return not (obj and obj.builtin) and super().has_delete_permission(request, obj)

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        preset = self.get_object(request, object_id)
        if (
            preset
            and self.has_delete_permission(request)
            and self._refuse_builtins(request, [preset])
        ):
            return redirect("admin:presets_preset_changelist")
        return super().delete_view(request, object_id, extra_context)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"games": GAMES.items(), **(extra_context or {})})

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        # That button would lead to the form of the first game, whichever this is.
        context["show_save_and_add_another"] = False
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.display(description=_("rules"))
    def in_words(self, preset: Preset) -> str:
        return " ".join(preset.in_brief)

    @admin.display(description=_("offered"), boolean=True)
    def is_offered(self, preset: Preset) -> bool:
        return not preset.hidden

    @admin.action(description=_("Copy"), permissions=["add"])
    def copy(self, request: HttpRequest, presets: QuerySet[Preset]) -> None:
        for preset in list(presets):
            self.log_addition(request, saving.copy_for_site(preset), [{"added": {}}])
        self.message_user(request, gettext("Copied. A copy stays hidden until you offer it."))

    @admin.action(description=_("Hide"), permissions=["change"])
    def hide(self, request: HttpRequest, presets: QuerySet[Preset]) -> None:
        """A default stays marked, so that it is the default again once it is back."""
        self._set_hidden(request, presets, hidden=True)

    @admin.action(description=_("Offer again"), permissions=["change"])
    def show(self, request: HttpRequest, presets: QuerySet[Preset]) -> None:
        self._set_hidden(request, presets, hidden=False)

    @admin.action(description=_("Make the default of its game"), permissions=["change"])
    def make_default(self, request: HttpRequest, presets: QuerySet[Preset]) -> None:
        if len({preset.game for preset in presets}) < len(presets):
            self.message_user(request, gettext("A game has only one default."), messages.ERROR)
            return
        for preset in presets:
            preset.is_default, preset.hidden = True, False
            preset.save()
        self._report(request, list(presets), gettext("Made the default."))

    @admin.action(description=_("Restore the built-in"), permissions=["change"])
    def restore(self, request: HttpRequest, presets: QuerySet[Preset]) -> None:
        if any(preset.builtin is None for preset in presets):
            reason = gettext("Only a built-in preset can be restored.")
            self.message_user(request, reason, messages.WARNING)
        restored = [preset for preset in presets if shipped.restore(preset)]
        self._report(request, restored, gettext("Restored the built-in."))

    @admin.action(description=_("Delete"), permissions=["delete"])
    def delete_selected(self, request: HttpRequest, presets: QuerySet[Preset]) -> Any:
        if self._refuse_builtins(request, list(presets)):
            return None
        return actions.delete_selected(self, request, presets)

    def _refuse_builtins(self, request: HttpRequest, presets: list[Preset]) -> bool:
        """Explain if any is built in; the stock admin would blame the user's permissions."""
        if names := ", ".join(preset.name for preset in presets if preset.builtin):
            reason = gettext("A built-in preset cannot be deleted, only hidden: %(names)s.")
            self.message_user(request, reason % {"names": names}, messages.ERROR)
        return bool(names)

    def _set_hidden(self, request: HttpRequest, presets: QuerySet[Preset], *, hidden: bool) -> None:
        chosen = list(presets)
        presets.update(hidden=hidden)
        self._report(request, chosen, gettext("Hidden.") if hidden else gettext("Offered again."))

    def _report(self, request: HttpRequest, presets: list[Preset], for_history: str) -> None:
        for preset in presets:
            self.log_change(request, preset, for_history)
        text = ngettext("%(count)d preset changed.", "%(count)d presets changed.", len(presets))
        self.message_user(request, text % {"count": len(presets)})
