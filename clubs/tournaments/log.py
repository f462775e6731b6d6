"""Reading a tournament's log, and undoing any line that nothing later depends on."""

from collections.abc import Sequence
from typing import Any

from django.apps import apps
from django.utils.translation import gettext as _

from accounts.models import User
from clubs.models import Change, Entry, Format, Person, Round, Table, Tournament
from clubs.tournaments.history import knocked_out
from clubs.tournaments.journal import Journal, changing
from clubs.tournaments.sheet import Sheet
from core.refusals import NotFound, Refusal
from games.pad.models import Pad


class BuiltUpon(Refusal):
    def __init__(self) -> None:
        super().__init__(_("A later change depends on this one. Undo that first."))


def worded(tournament: Tournament, changes: Sequence[Change]) -> list[str]:
    entries = Entry.objects.filter(tournament=tournament).prefetch_related("people").in_bulk()
    people = {person.pk: person for entry in entries.values() for person in entry.people.all()}
    named: dict[str, Any] = {"entry": entries, "other": entries, "person": people, "was": people}

    def text(change: Change) -> str:
        if change.undoes:
            return _("Undone: %(change)s") % {"change": text(change.undoes)}
        words = {k: named[k][v] if k in named else v for k, v in change.words.items()}
        return _(change.sentence) % words

    return [text(change) for change in changes]


def undo(tournament: Tournament, by: User, change_id: int) -> None:
    with changing(tournament, by) as journal:
        change = tournament.changes.filter(pk=change_id, undoes=None).first()
        if change is None:
            raise NotFound(_("The log has no such change."))
        if Change.objects.filter(undoes=change).exists():
            return
        for step in reversed(change.steps):
            _take_back(journal, step)
        if not _holds_together(Sheet(journal.tournament)):
            raise BuiltUpon
        journal.line.undoes = change


def _take_back(journal: Journal, step: dict[str, Any]) -> None:
    row = apps.get_model("clubs", step["model"])._default_manager.filter(pk=step["id"]).first()
    if row is None or any(getattr(row, k) != v for k, v in step.get("after", {}).items()):
        raise BuiltUpon
    if step["before"] is None:
        _drop_unplayed(journal, list(row.tables.all()) if isinstance(row, Round) else [row])
        row.delete()
    elif isinstance(row, Table):
        _restore_table(journal, row, step["before"])
        _give_back_pad(row, step.get("pad"))
    else:
        journal.set(journal.tournament if isinstance(row, Tournament) else row, **step["before"])
        if isinstance(row, Person) and (table := Sheet(journal.tournament).table_of(row.entry)):
            journal.to_play.add(table.pk)


def _drop_unplayed(journal: Journal, tables: list[Table]) -> None:
    if any(table.winner for table in tables):
        raise BuiltUpon
    journal.drop(tables)


def _restore_table(journal: Journal, table: Table, before: dict[str, Any]) -> None:
    journal.to_play.add(table.pk)
    if "winner" not in before:
        _drop_unplayed(journal, [table])
        journal.set(table, **before)
        return
    was_deciding = table.needs_deciding or table.deciders
    journal.set(table, **before)
    if not table.is_open:
        journal.entered.add(table.pk)
        return
    journal.drop([table])
    if table.pad_id and not was_deciding and not table.winner:
        _give_back_pad(table, table.pad_id)


def _give_back_pad(table: Table, pad_id: str | None) -> None:
    """With all that the players wrote, unless it has been cleared away meanwhile."""
    if Pad.objects.filter(pk=pad_id).update(closed=False):
        Table.objects.filter(pk=table.pk).update(pad=pad_id)


def _holds_together(sheet: Sheet) -> bool:
    players = [person for entry in sheet.entries.values() for person in entry.players]
    places = [(person.entry_id, person.position) for person in players]
    users = [person.user_id for person in players if person.user_id]
    if len(set(places)) < len(places) or len(set(users)) < len(users):
        return False
    is_knockout = sheet.tournament.format == Format.KNOCKOUT
    for index, pairing in enumerate(sheet.history):
        allowed = set(sheet.in_draw) - knocked_out(sheet.history[:index] if is_knockout else ())
        if len(allowed.intersection(pairing.entries)) < len(pairing.entries):
            return False
    numbers = [round.number for round in sheet.rounds]
    is_unbroken = numbers == list(range(1, len(numbers) + 1))
    return is_unbroken and all(round.is_complete for round in sheet.rounds[:-1])
