"""Who is in a tournament: entering, withdrawing, correcting a name and substituting."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import User
from accounts.names import login_key
from clubs.models import Entry, Format, Member, Person, Presence, Stage, Tournament
from clubs.tournaments import results
from clubs.tournaments.history import A, B
from clubs.tournaments.journal import Journal, changing
from clubs.tournaments.sheet import Sheet
from core.refusals import NotFound, Refusal

MOST_ENTRIES = 300


def add(tournament: Tournament, by: User, lines: Sequence[Sequence[str]]) -> None:
    """Typed names, an entry to a line."""
    with changing(tournament, by) as journal:
        _check_room(Sheet(journal.tournament), sum(map(len, lines)))
        added = [_enter(journal, [Person(name=name) for name in names]) for names in lines]
        if len(added) == 1:
            journal.say(gettext_noop("New entry: %(entry)s."), entry=added[0].pk)
        else:
            journal.say(gettext_noop("%(count)s entries were added."), count=len(added))


def join(tournament: Tournament, user: User, partner: str = "") -> None:
    """Somebody whose name has been typed in already takes that place."""
    with changing(tournament, user) as journal:
        sheet = Sheet(journal.tournament)
        me = Person(name=user.name, user=user)
        if entry := sheet.entry_of(user.pk):
            if entry.presence == Presence.LEFT:
                _bring_back(journal, sheet, entry)
            return
        _check_not_over(sheet)
        mine = {login_key(user.name), user.login_key}
        typed = [p for p in _players(sheet) if not p.user_id and login_key(p.name) in mine]
        other = _named(sheet, partner) if partner and tournament.entry_size == 2 else None
        if len(typed) == 1:
            me.name = typed[0].name
            entry = _replace(journal, sheet, typed[0], me, Presence.REMOVED)
        elif other and other.pk:
            if other.entry not in sheet.lone:
                raise Refusal(_("%(name)s has a partner already.") % {"name": other})
            _check_room(sheet, 1)
            entry = _seat(journal, other.entry, me, 1 - other.position)
        else:
            people = [me, other] if other and other.user_id != user.pk else [me]
            _check_room(sheet, len(people))
            entry = _enter(journal, people)
        journal.say(gettext_noop("New entry: %(entry)s."), entry=entry.pk)


def withdraw(tournament: Tournament, by: User, entry_id: int) -> None:
    """An entry that has not been paired leaves no trace. Its open table goes to the other side."""
    with changing(tournament, by) as journal:
        sheet = Sheet(journal.tournament)
        entry = find_entry(sheet, entry_id)
        _check_not_over(sheet)
        if (table := sheet.table_of(entry)) and table.is_open:
            results.award_table(journal, table, B if table.a_id == entry.pk else A)
        has_played = any(entry.pk in pairing.entries for pairing in sheet.history)
        journal.set(entry, presence=Presence.LEFT if has_played else Presence.REMOVED)
        journal.say(gettext_noop("Withdrawn: %(entry)s."), entry=entry.pk)


def bring_back(tournament: Tournament, by: User, entry_id: int) -> None:
    with changing(tournament, by) as journal:
        sheet = Sheet(journal.tournament)
        _bring_back(journal, sheet, find_entry(sheet, entry_id))


def rename(
    tournament: Tournament, by: User, entry_id: int, position: int, name: str, *, substitute: bool
) -> None:
    """Correct a name, fill an empty place, or put in a `substitute`: then both get the credit."""
    with changing(tournament, by) as journal:
        sheet = Sheet(journal.tournament)
        entry = find_entry(sheet, entry_id)
        old = next((person for person in entry.players if person.position == position), None)
        if old and old.name == name:
            return
        if old and not substitute:
            new = Person(name=name, user_id=old.user_id)
            _replace(journal, sheet, old, new, Presence.REMOVED)
            journal.say(
                gettext_noop("%(was)s was corrected to %(person)s."), was=old.pk, person=new.pk
            )
            return
        new = _named(sheet, name)
        if new.pk:
            if new.entry == entry or new.entry not in sheet.lone:
                raise Refusal(_("%(name)s is in this tournament already.") % {"name": new})
            journal.set(new.entry, presence=Presence.REMOVED)
            new = Person(name=new.name, user_id=new.user_id)
        if old:
            has_played = any(entry.pk in pairing.entries for pairing in sheet.history)
            _replace(journal, sheet, old, new, Presence.LEFT if has_played else Presence.REMOVED)
            journal.say(
                gettext_noop("%(person)s plays instead of %(was)s."), was=old.pk, person=new.pk
            )
        else:
            _seat(journal, entry, new, position)
            journal.say(gettext_noop("New entry: %(entry)s."), entry=entry.pk)


def find_entry(sheet: Sheet, entry_id: int) -> Entry:
    if entry_id not in sheet.entries:
        raise NotFound(_("That entry is not in this tournament."))
    return sheet.entries[entry_id]


def _bring_back(journal: Journal, sheet: Sheet, entry: Entry) -> None:
    _check_not_over(sheet)
    if entry.presence == Presence.LEFT and sheet.tournament.format == Format.KNOCKOUT:
        raise Refusal(
            _("Nobody can come back into a knockout. An organiser can undo it in the log.")
        )
    journal.set(entry, presence=Presence.IN)
    journal.say(gettext_noop("Back in: %(entry)s."), entry=entry.pk)


def _players(sheet: Sheet) -> list[Person]:
    return [person for entry in sheet.entries.values() for person in entry.players]


def _named(sheet: Sheet, name: str) -> Person:
    """Somebody who has entered; or else, unsaved, the member with that login or a typed name."""
    key = login_key(name)
    user = User.objects.filter(login_key=key).first()
    entered = [
        p for p in _players(sheet) if (user and p.user_id == user.pk) or login_key(p.name) == key
    ]
    if entered:
        return min(entered, key=lambda person: person.entry not in sheet.lone)
    if user and Member.objects.filter(club=sheet.tournament.club_id, user=user).exists():
        return Person(name=user.name, user=user)
    return Person(name=name)


def _check_not_over(sheet: Sheet) -> None:
    if sheet.tournament.status == Stage.FINISHED:
        raise Refusal(_("This tournament is over."))


def _check_room(sheet: Sheet, people: int) -> None:
    _check_not_over(sheet)
    if sheet.tournament.format == Format.KNOCKOUT and len(sheet.rounds) > 1:
        raise Refusal(_("A knockout takes no entries after its first round."))
    if len(_players(sheet)) + people > MOST_ENTRIES * sheet.tournament.entry_size:
        raise Refusal(_("A tournament holds %(count)d entries at most.") % {"count": MOST_ENTRIES})


def _enter(journal: Journal, people: Sequence[Person]) -> Entry:
    entry = Entry.objects.create(tournament=journal.tournament, presence=Presence.REMOVED)
    for position, person in enumerate(people):
        person.entry, person.position = entry, position
    Person.objects.bulk_create(people)
    journal.set(entry, presence=Presence.IN)
    return entry


def _seat(journal: Journal, entry: Entry, person: Person, position: int) -> Entry:
    person.entry, person.position, person.presence = entry, position, Presence.REMOVED
    person.save()
    journal.set(person, presence=Presence.IN)
    return entry


def _replace(journal: Journal, sheet: Sheet, old: Person, new: Person, fate: Presence) -> Entry:
    journal.set(old, presence=fate)
    if table := sheet.table_of(old.entry):
        journal.to_play.add(table.pk)
    return _seat(journal, old.entry, new, old.position)
