"""A table's score pad, and handing in what it says. Nothing here makes a match or a statistic."""

from dataclasses import dataclass

from django.db.models import F
from django.utils.translation import gettext as _

from accounts.models import User
from clubs.models import Table, Tournament
from clubs.tournaments import results
from clubs.tournaments.history import DRAW, A, B
from clubs.tournaments.journal import changing
from core.refusals import NotFound, Refusal
from games.engine import load_rules
from games.pad import pads
from games.pad.models import Pad


@dataclass(frozen=True, slots=True)
class Signer:
    phone: str
    user: User | None
    is_organiser: bool


def find(key: str) -> Table:
    if table := Table.objects.select_related("round__tournament").filter(key=key).first():
        return table
    raise NotFound(_("This table is no longer in the tournament. Ask an organiser."))


def pad_of(key: str) -> Pad | None:
    """Opened when first asked for. None if the table has its result and never had a pad."""
    tournament = find(key).round.tournament
    with changing(tournament, None):
        table = find(key)
        names = [table.a.name, table.b.name]
        if table.pad is None and table.is_open and not tournament.is_online:
            one_deal = {"deal_limit": 1} if table.needs_deciding else {}
            rules = load_rules(tournament.GAME, tournament.rule_values | one_deal)
            title = f"{_('Deciding deal') if one_deal else table.round} · {table}"
            table.pad = pads.open_pad(rules, tournament.seats, names, title)
            table.save(update_fields=["pad"])
        elif table.pad and table.pad.names != names:
            Pad.objects.filter(pk=table.pad.pk).update(names=names)
        return table.pad


def is_handed_in(table: Table, pad: Pad) -> bool:
    return bool(table.handed_in and table.handed_in["revision"] == pad.revision)


def awaits_confirmation(table: Table) -> bool:
    return bool(table.is_open and table.handed_in and table.pad and is_handed_in(table, table.pad))


def may_confirm(table: Table, pad: Pad, signer: Signer) -> bool:
    """An organiser, or once it is handed in, another phone not known to be that side's."""
    if signer.is_organiser or not is_handed_in(table, pad):
        return signer.is_organiser
    first, side = table.handed_in or {}, _side(table, signer)
    return bool(signer.phone != first["phone"] and not (side and side == first["side"]))


def sign(key: str, pad_id: str, revision: int | None, signer: Signer) -> None:
    """Hand in the pad as it stood at `revision`, or confirm it."""
    with changing(find(key).round.tournament, signer.user):
        table = find(key)
        pad = Pad.objects.select_for_update().filter(pk=pad_id).first()
        if not table.is_open or (pad and pad.closed):
            return
        if pad is None or pad.pk != table.pad_id or pad.revision != revision:
            raise pads.Overtaken
        if not (standing := pads.standing(pad)).is_over:
            raise Refusal(_("The match is not over yet."))
        if may_confirm(table, pad, signer):
            winner = (A, B)[standing.winning[0]] if standing.winning else DRAW
            results.record(table, standing.scores, winner, by=signer.user)
        elif not is_handed_in(table, pad):
            side = _side(table, signer)
            table.handed_in = {"revision": revision, "phone": signer.phone, "side": side}
            table.save(update_fields=["handed_in"])
            # So that the organisers' pages renew themselves, and show it.
            Tournament.objects.filter(rounds=table.round).update(revision=F("revision") + 1)


def _side(table: Table, signer: Signer) -> str:
    for side, entry in ((A, table.a), (B, table.b)):
        if signer.user and any(person.user_id == signer.user.pk for person in entry.players):
            return side
    return ""
