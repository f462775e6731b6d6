"""Standings, worked out afresh from the results."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from clubs.tournaments.history import DRAW, KNOCKOUT, ROUND_ROBIN, SWISS, A, B, Pairing

WIN_POINTS, DRAW_POINTS = 2, 1


@dataclass(slots=True)
class Line:
    entry: int
    place: int = 0
    points: int = 0
    buchholz: int = 0
    difference: int = 0
    scored: int = 0
    opponents: list[int] = field(default_factory=list)
    survived: int = 0
    """The last round of a knockout that it came through."""
    comparisons_won: int = 0
    comparisons_possible: int = 0

    @property
    def share(self) -> Fraction:
        return Fraction(self.comparisons_won, self.comparisons_possible or 1)

    @property
    def percent(self) -> float:
        return round(float(100 * self.share), 2)


def standings(
    entries: Sequence[int],
    rounds: Sequence[Pairing],
    format: str,
    *,
    low_wins: bool = False,
    duplicate: bool = False,
) -> list[Line]:
    """Best first. Entries that share a place stay in the order given."""
    lines = {entry: Line(entry) for entry in entries}
    sign = -1 if low_wins else 1
    for number, pairing in enumerate(rounds, 1):
        _count_round(lines, pairing, format, number)
        if duplicate:
            _compare_deals(lines, pairing, sign)
    if format == SWISS:
        for line in lines.values():
            line.buchholz = sum(lines[opponent].points for opponent in line.opponents)

    def merit(line: Line) -> tuple[int | Fraction, ...]:
        first = (line.survived if format == KNOCKOUT else 0, line.share, line.points)
        return (*first, line.buchholz, sign * line.difference, sign * line.scored)

    ranked = sorted(lines.values(), key=merit, reverse=True)
    for index, line in enumerate(ranked):
        is_level = index and merit(line) == merit(ranked[index - 1])
        line.place = ranked[index - 1].place if is_level else index + 1
    return ranked


def _count_round(lines: Mapping[int, Line], pairing: Pairing, format: str, number: int) -> None:
    if pairing.bye is not None and format != ROUND_ROBIN:
        lines[pairing.bye].points += WIN_POINTS
        lines[pairing.bye].survived = number
    for meeting in pairing.meetings:
        if not meeting.winner:
            continue
        sides = (
            (A, meeting.a, meeting.b, meeting.scores),
            (B, meeting.b, meeting.a, meeting.scores[::-1]),
        )
        for side, entry, opponent, (scored, conceded) in sides:
            line = lines[entry]
            line.opponents.append(opponent)
            line.scored += scored
            line.difference += scored - conceded
            if meeting.winner == side:
                line.points += WIN_POINTS
                line.survived = number
            elif meeting.winner == DRAW:
                line.points += DRAW_POINTS


def _compare_deals(lines: Mapping[int, Line], pairing: Pairing, sign: int) -> None:
    """On each deal, 2 for each side in the same seats that did worse, and 1 for each level."""
    for deal in range(max((len(meeting.margins) for meeting in pairing.meetings), default=0)):
        played = [meeting for meeting in pairing.meetings if deal < len(meeting.margins)]
        margins = sorted(sign * meeting.margins[deal] for meeting in played)
        possible = 2 * (len(played) - 1)
        for meeting in played:
            margin = sign * meeting.margins[deal]
            won = bisect_left(margins, margin) + bisect_right(margins, margin) - 1
            for entry, share in ((meeting.a, won), (meeting.b, possible - won)):
                lines[entry].comparisons_won += share
                lines[entry].comparisons_possible += possible
