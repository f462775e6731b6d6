"""What the engine refuses. Each `code` is part of the output of `circolo replay`."""

from collections.abc import Mapping
from typing import ClassVar


class EngineError(ValueError):
    """Base of every refusal. `deal` and `move` count from 0 and are set where they apply."""

    code: ClassVar[str]

    def __init__(self, message: str, *, deal: int | None = None, move: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.deal = deal
        self.move = move

    def as_dict(self) -> dict[str, str | int]:
        place = {"deal": self.deal, "move": self.move}
        known = {key: value for key, value in place.items() if value is not None}
        return {"code": self.code, **known, "message": self.message}


class BadRecord(EngineError):
    code = "bad_record"


class BadRules(EngineError):
    """`conflicts` maps a rule's key to a translatable reason; "" is the rule set as a whole."""

    code = "bad_rules"

    def __init__(self, message: str, conflicts: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.conflicts = dict(conflicts or {})


class BadDeck(EngineError):
    code = "bad_deck"


class BadMove(EngineError):
    """The text is not a move at all."""

    code = "bad_move"


class IllegalMove(EngineError):
    """A well-formed move that the position does not allow."""

    code = "illegal_move"
