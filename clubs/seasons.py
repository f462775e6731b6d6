"""A season's table, worked out from its finished tournaments, and whose the typed names are."""

from dataclasses import dataclass, field

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.names import login_key
from clubs import membership
from clubs.models import Club, Member, NameClaim, Person, Presence, Season, Stage, Tournament
from clubs.tournaments.sheet import Sheet
from core.refusals import NotFound, Refusal


@dataclass(slots=True)
class Credit:
    name: str
    user_id: int | None
    by_tournament: dict[str, int] = field(default_factory=dict)
    points: int = 0
    place: int = 0


def tournaments_of(season: Season) -> QuerySet[Tournament]:
    days = (season.first_day, season.last_day)
    return season.club.tournaments.filter(status=Stage.FINISHED, day__range=days).order_by("day")


def table(season: Season) -> list[Credit]:
    owners = {login_key(claim.name): claim.member.user for claim in _granted(season.club)}
    names = {user.pk: user.name for user in owners.values()}
    credits: dict[int | str, Credit] = {}
    for tournament in tournaments_of(season):
        sheet = Sheet(tournament)
        paired = {entry for pairing in sheet.history for entry in pairing.entries}
        for line in (line for line in sheet.standings if line.entry in paired):
            points = season.points[min(line.place, len(season.points)) - 1]
            for person in sheet.entries[line.entry].people.all():
                if person.presence == Presence.REMOVED or not person.name:
                    continue
                key = login_key(person.name)
                user_id = person.user_id or (owners[key].pk if key in owners else None)
                new = Credit(names.get(user_id or 0, person.name), user_id)
                credit = credits.setdefault(user_id or key, new)
                credit.by_tournament.setdefault(tournament.pk, points)
    for credit in credits.values():
        credit.points = sum(sorted(credit.by_tournament.values(), reverse=True)[: season.best])
    ranked = sorted(credits.values(), key=lambda credit: (-credit.points, login_key(credit.name)))
    places: dict[int, int] = {}
    for place, credit in enumerate(ranked, 1):
        credit.place = places.setdefault(credit.points, place)
    return ranked


def typed_people(club: Club) -> QuerySet[Person]:
    return Person.objects.filter(entry__tournament__club=club, user=None).exclude(name="")


def unclaimed_names(club: Club) -> dict[str, str]:
    """By their keys, which ignore case."""
    taken = {login_key(claim.name) for claim in _granted(club)}
    people = typed_people(club).exclude(presence=Presence.REMOVED)
    typed = people.exclude(entry__presence=Presence.REMOVED).values_list("name", flat=True)
    names = {login_key(name): name for name in typed.order_by().distinct()}
    return {key: names[key] for key in sorted(names.keys() - taken)}


def claim(member: Member, name: str) -> None:
    """It counts once an organiser grants it."""
    with membership.locked(member.club):
        member.claims.get_or_create(name=_unclaimed(member.club, name))


def answer(club: Club, claim_id: int, *, granted: bool) -> None:
    """Refusing one that was granted takes the name back."""
    with membership.locked(club):
        claims = NameClaim.objects.filter(member__club=club, pk=claim_id)
        if not granted:
            claims.delete()
        elif (claim := claims.first()) is None:
            raise NotFound(_("That claim has been withdrawn or refused."))
        elif not claim.granted:
            _unclaimed(club, claim.name)
            claims.update(granted=True)


def _unclaimed(club: Club, name: str) -> str:
    if spelling := unclaimed_names(club).get(login_key(name)):
        return spelling
    raise Refusal(_("That name is not in the club's tournaments, or is somebody's already."))


def _granted(club: Club) -> QuerySet[NameClaim]:
    return NameClaim.objects.filter(member__club=club, granted=True).select_related("member__user")
