"""What waits for a player who comes back: turns, the next opponent, their own rules."""

from typing import NamedTuple

from django.db.models import F

from accounts import switches
from accounts.models import User
from games.matches.models import Match, Result, Seat, Status
from games.presets.models import Preset
from games.table.opponents import Opponent, next_opponent, opponent

MOST_TURNS = MOST_RULES = 3


class Turn(NamedTuple):
    match: Match
    opponents: list[str]


class Invitation(NamedTuple):
    opponent: Opponent
    preset: Preset


def turns(user: User, but: Match | None) -> list[Turn]:
    mine = Seat.objects.filter(user=user, ended_at=None, resigned=False, number=F("match__turn"))
    seats = (
        mine.filter(match__status=Status.PLAYING).exclude(match=but).order_by("match__played_at")
    )
    shown = seats.select_related("match").prefetch_related("match__seats")[:MOST_TURNS]
    return [Turn(seat.match, seat.match.company(seat.number)[1]) for seat in shown]


def invitation(user: User, last: Match | None, presets: list[Preset]) -> Invitation | None:
    """After a match against computers: the next rung if I won, or else the same one again."""
    if last is None or not last.is_over or last.seats.filter(kind=Seat.Kind.PERSON).count() > 1:
        return None
    same_game = [preset for preset in presets if preset.game == last.game]
    same_game.sort(key=lambda preset: (preset.slug != last.preset_slug, not preset.is_default))
    won = Result.objects.filter(seat__match=last, seat__user=user, won=True).exists()
    invited = (won and next_opponent(last.game, last.level)) or opponent(last.game, last.level)
    return Invitation(invited, same_game[0]) if same_game else None


def own_rules(user: User) -> list[Preset]:
    saved = user.saved_rules.filter(hidden=False).order_by("-pk")[:MOST_RULES]
    return list(saved) if switches.current().custom_rules else []
