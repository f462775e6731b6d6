from django import template
from django.db.models import QuerySet

from clubs.models import Club, Member, Round
from clubs.online import tables
from clubs.online.models import DuplicateRound
from games.matches.models import Match

register = template.Library()
register.filter(tables.mark)


@register.filter
def running_tables(club: Club) -> QuerySet[Match]:
    return tables.running(club)


@register.filter
def revealed_deals(round: Round) -> range:
    """Their numbers, from 1."""
    is_revealed = DuplicateRound.objects.filter(round=round, revealed=True).exists()
    return range(1, round.tournament.rules.fixed_deals() + 1 if is_revealed else 1)


@register.filter
def has_seat_for(match: Match, member: Member) -> bool:
    return any(seat.user_id == member.user_id for seat in match.seats.all())
