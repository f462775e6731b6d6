"""The protocol of `circolo bot`: a seat view on each line in, a move or an error on each out."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from games.bots.background import prepare
from games.bots.levels import SEARCHING_LEVELS, check_level, choose
from games.bots.players import SeatView
from games.engine import BadMove, EngineError, Rules, load_rules
from games.engine.messages import quoted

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
    try:
        check_level(level, view["game"])
    except ValueError as error:
        raise BadView(str(error)) from error
    if level in SEARCHING_LEVELS and len(view["legal"]) > 1:
        prepare(view["game"])
    try:
        move = choose(view, level, seed, budget)
    except KeyError as error:
        raise BadView(f"The view lacks {error}, or has it where it cannot be.") from error
    except Exception as error:
        # A fault that only the game's own players detect is also answered with an error.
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
    _check_own_keys(view, rules, seats)
    cards = _cards(view, "hand", rules) + _cards(view, "table", rules)
    for card in cards:
        if cards.count(card) > (packs := rules.cards().count(card)):
            raise BadView(f"{card} is there {'twice' if packs == 1 else 'too often'}.")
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


def _check_own_keys(view: SeatView, rules: Rules, seats: int) -> None:
    """The keys that only some games have. A player that needs one reports it if it is missing."""
    if "opening" in view:
        _cards(view, "opening", rules)
    if "stock" in view:
        _field(view, "stock", int)
    if "hand_sizes" in view and len(_items(view, "hand_sizes", int)) != seats:
        raise BadView(f"hand_sizes must have {seats} numbers.")
    for accusa in _items(view, "accuse", dict) if "accuse" in view else ():
        name = "An entry of accuse"
        _seat(accusa, "seat", seats, name)
        _field(accusa, "points", int, name)
        _cards(accusa, "cards", rules, name)


def _cards(owner: dict[str, Any], key: str, rules: Rules, name: str = "The view") -> list[str]:
    cards = _items(owner, key, str, name)
    for card in cards:
        if card not in rules.cards():
            raise BadView(f"In {key}, {quoted(card)} is not one of this game's cards.")
    return cards


def _field(owner: dict[str, Any], key: str, kind: type, name: str = "The view") -> Any:
    if key not in owner:
        raise BadView(f"{name} lacks {key}.")
    if type(owner[key]) is not kind:
        raise BadView(f"{name} must have {_KINDS[kind]} as {key}, not {quoted(owner[key])}.")
    return owner[key]


def _items(owner: dict[str, Any], key: str, kind: type, name: str = "The view") -> list[Any]:
    items: list[Any] = _field(owner, key, list, name)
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
