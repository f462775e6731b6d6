"""The end of a two-player deal, once the stock is empty and counting tells the other hand."""

from games.engine.game import Outcome, Position


def is_ending(position: Position) -> bool:
    return position.seats == 2 and not position.stock and len(position.hands[0]) <= 3


def best_end(position: Position) -> Position:
    """Where the deal ends if both play their best."""
    mover = position.turn
    if mover is None:
        return position
    ends = (best_end(position.play(move)) for move in position.legal_moves())
    return max(ends, key=lambda end: outcome_of(end).margins[mover])


def outcome_of(end: Position) -> Outcome:
    outcome = end.outcome()
    assert outcome is not None
    return outcome
