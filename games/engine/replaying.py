"""Play a record through, checking every deck and move."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from games.engine.errors import BadDeck, BadRecord, EngineError
from games.engine.game import Outcome, Position
from games.engine.messages import quoted, worded
from games.engine.records import Record


class Step(NamedTuple):
    """A position of a record, and the move that was made from it."""

    deal: int
    position: Position
    move: str | None
    """None for the last position of a deal, finished or not."""
    outcome: Outcome | None
    """Set on the last position of a finished deal."""


def steps(record: Record) -> Iterator[Step]:
    """Yield every position in order. Raises an `EngineError` at the first fault."""
    rules, seats, shuffle = record.rules, len(record.players), record.shuffle
    if shuffle and shuffle.first_dealer() != record.first_dealer:
        raise BadDeck(worded("The first dealer does not follow from the shuffle."))
    dealer, scores = record.first_dealer, rules.opening_scores(seats)
    closed = ""
    for number, deal in enumerate(record.deals):
        if closed:
            raise BadRecord(closed, deal=number)
        try:
            position = rules.start(seats, dealer, scores, deal.deck, number)
        except BadDeck as error:
            raise BadDeck(error.message, deal=number) from None
        if shuffle and shuffle.deck(rules, number) != deal.deck:
            raise BadDeck(worded("The deck does not follow from the shuffle."), deal=number)

        for index, move in enumerate(deal.moves):
            try:
                after = position.play(move)
            except EngineError as error:
                message = f"{quoted(move)}: {error.message}"
                raise type(error)(message, deal=number, move=index) from None
            yield Step(number, position, rules.canonical(move), None)
            position = after

        outcome = position.outcome()
        yield Step(number, position, None, outcome)
        if outcome is None:
            closed = worded("This deal comes after an unfinished one.")
        elif outcome.ends_match:
            closed = worded("This deal comes after the end of the match.")
        else:
            scores = outcome.scores
            dealer = rules.next_in_play(seats, dealer, scores)


def replay(record: Record, *, trace: bool = False) -> dict[str, Any]:
    """Score a record: the object that `circolo replay --json` prints."""
    scores = record.rules.opening_scores(len(record.players))
    winners: tuple[int, ...] = ()
    finished = False
    deals = []
    turns = []
    for _, position, move, outcome in steps(record):
        if trace and position.turn is not None:
            turns.append({"seat": position.turn, "legal": position.legal_moves()})
        if move is not None:
            continue
        deal: dict[str, Any] = {"dealer": position.dealer, "finished": outcome is not None}
        if outcome:
            scores, winners, finished = outcome.scores, outcome.winners, outcome.ends_match
            deal |= outcome.report
        if trace:
            deal["trace"], turns = turns, []
        deals.append(deal)
    return {
        "finished": finished,
        "winners": list(winners),
        record.rules.score_key: list(scores),
        "deals": deals,
    }
