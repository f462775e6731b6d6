"""The protocol of `circolo bot`: a seat view on each line in, a move or an error on each out."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from games.bots.background import prepare
from games.bots.levels import SEARCHING_LEVEL, choose
from games.bots.players import SeatView
from games.engine import BadMove, EngineError, Rules, load_rules
from games.engine.words import quoted

_KINDS = {str: "text", dict: "an object", list: "a list", int: "a whole number"}


class BadView(EngineError):
    code = "bad_view"


def answers(lines: Iterable[bytes], level: str, seed: int, budget: float) -> Iterator[str]:
    """Exactly one answer for each line, so that the caller never falls out of step."""
    for number, line in enumerate(lines, start=1):
        try:
            yield _answer(_decode(line), level, seed, budget)
        except EngineError as error:
            yield json.dumps({"error": error.as_dict() | {"line": number}})


def _answer(given: SeatView, level: str, seed: int, budget: float) -> str:
    view = checked(given)
    if level == SEARCHING_LEVEL and len(view["legal"]) > 1:
        prepare(view["game"])
    try:
        move = choose(view, level, seed, budget)
    except KeyError as error:
        raise BadView(f"The view lacks {error}, or has it where it cannot be.") from error
    except Exception as error:
        # What only one game's players can see to be wrong must not end the conversation either.
        raise BadView(f"The view is not a position of {view['game']}: {error}") from error
    return str(given["legal"][view["legal"].index(move)])


def _decode(line: bytes) -> SeatView:
    if not line.strip():
        raise BadView("The line is empty.")
    try:
        view = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise BadView(f"The line is not UTF-8, at byte {error.start + 1}.") from error
    except json.JSONDecodeError as error:
        raise BadView(f"The line is not JSON: {error.msg}, column {error.colno}.") from error
    except RecursionError as error:
        raise BadView("The JSON is nested too deep.") from error
    except ValueError as error:
        raise BadView("A number has far too many digits.") from error
    if not isinstance(view, dict):
        raise BadView("A seat view is a JSON object.")
    return view


def checked(view: SeatView) -> SeatView:
    """The view with every rule and move spelled out, once the keys of all games are in order."""
    rules = load_rules(_field(view, "game", str), _field(view, "rules", dict))
    seats = _field(view, "seats", int)
    rules.check_seats(seats)
    legal = [_move(rules, move, "legal") for move in _items(view, "legal", str)]
    if not legal:
        raise BadView("legal is empty: it is not this seat's turn.")
    _seat(view, "seat", seats)
    _seat(view, "dealer", seats)
    cards = _items(view, "hand", str) + _items(view, "table", str)
    for place, card in enumerate(cards):
        if card not in rules.cards():
            raise BadView(f"{quoted(card)} is not one of this game's cards.")
        if card in cards[:place]:
            raise BadView(f"{card} is there twice.")
    sides = len(rules.opening_scores(seats))
    if len(_items(view, rules.score_key, int)) != sides:
        raise BadView(f"{rules.score_key} must have {sides} numbers.")
    moves = [
        {
            "seat": _seat(played, "seat", seats, "An entry of moves"),
            "move": _move(rules, _field(played, "move", str, "An entry of moves"), "moves"),
        }
        for played in _items(view, "moves", dict)
    ]
    return view | {"rules": rules.as_dict(), "legal": legal, "moves": moves}


def _field(owner: dict[str, Any], key: str, kind: type, name: str = "The view") -> Any:
    if key not in owner:
        raise BadView(f"{name} lacks {key}.")
    if type(owner[key]) is not kind:
        raise BadView(f"{name} must have {_KINDS[kind]} as {key}, not {quoted(owner[key])}.")
    return owner[key]


def _items(view: SeatView, key: str, kind: type) -> list[Any]:
    items: list[Any] = _field(view, key, list)
    for item in items:
        if type(item) is not kind:
            raise BadView(f"Each entry of {key} must be {_KINDS[kind]}, not {quoted(item)}.")
    return items


def _seat(owner: dict[str, Any], key: str, seats: int, name: str = "The view") -> int:
    seat: int = _field(owner, key, int, name)
    if not 0 <= seat < seats:
        raise BadView(f"{name} must have 0 to {seats - 1} as {key}, not {quoted(seat)}.")
    return seat


def _move(rules: Rules, move: str, key: str) -> str:
    try:
        return rules.canonical(move)
    except BadMove as error:
        raise BadMove(f"{key} has {quoted(move)}. {error.message}") from error
