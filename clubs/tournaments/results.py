"""A table's result: typed or awarded by an organiser, or recorded by the table itself."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import User
from clubs.models import Format, Table, Tournament
from clubs.tournaments.history import DRAW, NEITHER, A, B
from clubs.tournaments.journal import Journal, changing
from core.refusals import NotFound, Refusal
from games.pad.models import Pad

MOST_POINTS = 9999


def enter(
    tournament: Tournament,
    by: User | None,
    round: int,
    number: int,
    scores: Sequence[int],
    *,
    deciding: bool = False,
    winner: str = "",
) -> None:
    """Sent again, it corrects the result. Without a `winner`, the scores say who won."""
    with changing(tournament, by) as journal:
        table = find_table(journal.tournament, round, number)
        winner = winner or winner_by_scores(tournament, scores)
        if deciding and not table.needs_deciding:
            if table.deciders[-1:] == [list(scores)]:
                return
            raise Refusal(_("That table needs no deciding deal."))
        if deciding:
            _decide(journal, table, scores, winner)
        elif (table.scores, table.winner, table.awarded) != (list(scores), winner, False):
            _score(journal, table, scores, winner, None)
        journal.entered.add(table.pk)


def award(tournament: Tournament, by: User | None, round: int, number: int, winner: str) -> None:
    """To `A` or `B`, or to `NEITHER`, with nothing scored or conceded."""
    with changing(tournament, by) as journal:
        award_table(journal, find_table(journal.tournament, round, number), winner)


def award_table(journal: Journal, table: Table, winner: str) -> None:
    _settle(journal, table, winner, scores=[0, 0], margins=None, awarded=True, deciders=[])
    journal.entered.add(table.pk)
    if winner == NEITHER:
        sentence = gettext_noop("Round %(round)s, table %(table)s: neither side came.")
    else:
        sentence = gettext_noop("Round %(round)s, table %(table)s: awarded to %(entry)s.")
    entry = table.a_id if winner == A else table.b_id
    journal.say(sentence, round=table.round.number, table=table.number, entry=entry)


def record(
    table: Table,
    scores: Sequence[int],
    winner: str,
    *,
    margins: Sequence[int] | None = None,
    by: User | None = None,
) -> None:
    """What was played at an open table: its match, or else its deciding deal.

    `winner` is `A`, `B` or `DRAW`, whatever the scores. An organiser's result is never overwritten.
    """
    with changing(table.round.tournament, by) as journal:
        fresh = Table.objects.filter(pk=table.pk, a=table.a_id, b=table.b_id).first()
        if fresh and fresh.needs_deciding:
            _decide(journal, fresh, scores, winner)
        elif fresh and fresh.is_open:
            _score(journal, fresh, scores, winner, None if margins is None else list(margins))


def find_table(tournament: Tournament, round: int, number: int) -> Table:
    tables = Table.objects.filter(round__tournament=tournament, round__number=round)
    if table := tables.filter(number=number).select_related("round__tournament").first():
        return table
    reason = _("Round %(round)s has no table %(table)s.")
    raise NotFound(reason % {"round": round, "table": number})


def winner_by_scores(tournament: Tournament, scores: Sequence[int]) -> str:
    a, b = scores
    if a == b:
        return DRAW
    return A if (a > b) != tournament.low_wins else B


def _score(
    journal: Journal, table: Table, scores: Sequence[int], winner: str, margins: list[int] | None
) -> None:
    if table.winner:
        sentence = gettext_noop("Round %(round)s, table %(table)s: corrected to %(a)s–%(b)s.")
    else:
        sentence = gettext_noop("Round %(round)s, table %(table)s: %(a)s–%(b)s.")
    journal.say(sentence, round=table.round.number, table=table.number, a=scores[0], b=scores[1])
    _settle(
        journal, table, winner, scores=list(scores), margins=margins, awarded=False, deciders=[]
    )


def _decide(journal: Journal, table: Table, scores: Sequence[int], winner: str) -> None:
    sentence = gettext_noop("Round %(round)s, table %(table)s: deciding deal, %(a)s–%(b)s.")
    journal.say(sentence, round=table.round.number, table=table.number, a=scores[0], b=scores[1])
    _settle(journal, table, winner, deciders=[*table.deciders, list(scores)])


def _settle(journal: Journal, table: Table, winner: str, **fields: Any) -> None:
    if journal.tournament.format == Format.KNOCKOUT and winner != table.winner:
        _send_through_instead(journal, table, winner)
    journal.set(table, winner=winner, **fields)
    if table.pad_id:
        Pad.objects.filter(pk=table.pad_id).update(closed=True)
    if table.needs_deciding:
        # The deciding deal is a match, or a pad, of its own.
        journal.drop([table])
        journal.to_play.add(table.pk)


def _send_through_instead(journal: Journal, table: Table, winner: str) -> None:
    """If the wrong side has gone through, the right one takes its place in the next round."""
    later = list(journal.tournament.rounds.filter(number__gt=table.round.number))
    if not later:
        return
    too_late = Refusal(_("That changes who went through. Undo the later rounds first."))
    if len(later) > 1 or {winner, table.winner} != {A, B}:
        raise too_late
    right, wrong = (table.a_id, table.b_id) if winner == A else (table.b_id, table.a_id)
    if later[0].bye_id == wrong:
        journal.set(later[0], bye_id=right)
    for following in later[0].tables.all():
        if wrong in (following.a_id, following.b_id):
            if following.winner:
                raise too_late
            journal.drop([following])
            journal.set(following, **{"a_id" if following.a_id == wrong else "b_id": right})
            journal.to_play.add(following.pk)
