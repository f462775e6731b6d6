"""A saved match as a record."""

from collections import defaultdict

from games.engine import DealRecord, Record
from games.matches.models import Deal, Move, Status
from games.matches.state import State


def record_of(state: State) -> Record:
    """Safe to hand out at any time: a running match gives its finished deals, and no secret."""
    match = state.match
    shown = match.deal_count - (match.status == Status.PLAYING)
    moves = defaultdict(list)
    played = Move.objects.filter(deal__match_id=match.pk, deal__number__lt=shown)
    for deal_id, text in played.values_list("deal_id", "text"):
        moves[deal_id].append(text)
    deals = Deal.objects.filter(match_id=match.pk, number__lt=shown)
    return Record(
        rules=state.rules,
        players=tuple(seat.name for seat in state.seats),
        # Until the salts are settled the lot has not been drawn.
        first_dealer=state.shuffle.first_dealer() if match.deal_count or match.is_over else 0,
        deals=tuple(DealRecord(tuple(d.deck.split()), tuple(moves[d.pk])) for d in deals),
        resigned=tuple(seat.number for seat in state.seats if seat.resigned),
        stand_ins=tuple(seat.number for seat in state.seats if seat.stood_in),
        assisted=match.assisted,
        shuffle=state.shuffle if match.is_over else None,
    )
