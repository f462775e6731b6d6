"""Saved rules: mine to change, and anybody's to play or copy who has the link."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.guests import ensure_user
from core.links import site_address
from core.posted import posted
from core.refusals import Forbidden, NotFound, Refusal
from games.engine import GAMES
from games.presets import saving
from games.presets.describing import describe
from games.presets.forms import SavedRulesForm, for_game
from games.presets.models import Preset


@require_safe
def mine(request: HttpRequest) -> HttpResponse:
    user = request.user
    context = {
        "presets": Preset.objects.filter(owner=user) if user.is_authenticated else [],
        "games": GAMES.items(),
    }
    return render(request, "presets/mine.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    """The query names the game, and may hold the values to start from."""
    saving.check_allowed()
    game = request.GET.get("game", next(iter(GAMES)))
    if game not in GAMES:
        raise NotFound(_("There is no such game."))
    form = for_game(SavedRulesForm, game)(posted(request), initial=request.GET.dict())
    if not form.is_valid():
        return _editor(request, form)
    owner = ensure_user(request)
    try:
        preset = saving.keep(form.save(commit=False), owner)
    except Refusal as refusal:
        form.add_error(None, refusal.message)
        return _editor(request, form)
    messages.success(request, _("Your rules are saved."))
    return redirect(preset)


@require_safe
def shared(request: HttpRequest, slug: str) -> HttpResponse:
    preset = _saved(slug)
    context = {
        "preset": preset,
        "sentences": describe(preset.rules),
        "is_mine": preset.owner_id == request.user.pk,
        "link": site_address(request) + preset.get_absolute_url(),
    }
    return render(request, "presets/shared.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, slug: str) -> HttpResponse:
    preset = _own(request, slug)
    saving.check_allowed()
    form = for_game(SavedRulesForm, preset.game)(posted(request), instance=preset)
    if not form.is_valid():
        return _editor(request, form)
    messages.success(request, _("Your rules are saved."))
    return redirect(form.save())


@require_POST
def copy(request: HttpRequest, slug: str) -> HttpResponse:
    original = _saved(slug)
    saving.check_allowed()
    preset = saving.keep(saving.duplicate(original), ensure_user(request))
    messages.success(request, _("This copy is yours to change."))
    return redirect(preset)


@require_POST
def delete(request: HttpRequest, slug: str) -> HttpResponse:
    preset = _own(request, slug)
    preset.delete()
    messages.success(request, _("“%(name)s” is deleted.") % {"name": preset.name})
    return redirect("presets:list")


def _editor(request: HttpRequest, form: SavedRulesForm) -> HttpResponse:
    status = 422 if form.is_bound else 200
    return render(request, "presets/editor.html", {"form": form}, status=status)


def _saved(slug: str) -> Preset:
    if preset := Preset.objects.filter(slug=slug, owner__isnull=False).first():
        return preset
    raise NotFound(_("These rules have been deleted, or the link is not complete."))


def _own(request: HttpRequest, slug: str) -> Preset:
    preset = _saved(slug)
    if preset.owner_id != request.user.pk:
        raise Forbidden(_("Only the person who saved these rules can change them. Make a copy."))
    return preset
