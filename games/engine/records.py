"""The match record: the rules, the decks and the moves, to and from plain JSON values."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from games.engine.cards import Cards
from games.engine.catalogue import GAMES
from games.engine.errors import BadDeck, BadRecord
from games.engine.game import Rules
from games.engine.messages import quoted, worded
from games.engine.shuffle import SALT, Shuffle, commitment

FORMAT = 1

_T = TypeVar("_T")
_KINDS = {
    int: worded("a whole number"),
    str: worded("text"),
    list: worded("a list"),
    dict: worded("an object"),
    bool: worded("true or false"),
}


@dataclass(frozen=True, slots=True)
class DealRecord:
    deck: Cards
    moves: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Record:
    rules: Rules
    players: tuple[str, ...]
    first_dealer: int
    deals: tuple[DealRecord, ...]
    resigned: tuple[int, ...] = ()
    stand_ins: tuple[int, ...] = ()
    assisted: bool = False
    shuffle: Shuffle | None = None

    @classmethod
    def from_dict(cls, data: object) -> "Record":
        """Check a record's shape and rules. Its decks and moves are checked by `replay`."""
        if not isinstance(data, dict):
            raise BadRecord(worded("A record is a JSON object, not %(value)s.", value=quoted(data)))
        if (version := _field(data, "format", int)) != FORMAT:
            raise BadRecord(
                worded(
                    "Format %(format)s is unknown; this version reads %(known)s.",
                    format=quoted(version),
                    known=FORMAT,
                )
            )
        game = _field(data, "game", str).strip().lower()
        if game not in GAMES:
            raise BadRecord(
                worded(
                    "There is no game %(game)s; there are %(known)s.",
                    game=quoted(data["game"]),
                    known=", ".join(GAMES),
                )
            )
        rule_values = _field(data, "rules", dict)
        players = _items(data, "players", str)
        first_dealer = _field(data, "first_dealer", int)
        deals = tuple(_deal(deal, n) for n, deal in enumerate(_field(data, "deals", list)))

        rules = GAMES[game].from_dict(rule_values)
        rules.check_seats(len(players))
        optional = {"resigned": [], "stand_ins": [], "assisted": False, **data}
        seats = {key: _items(optional, key, int) for key in ("resigned", "stand_ins")}
        for key, numbers in {"first_dealer": (first_dealer,), **seats}.items():
            if not all(0 <= number < len(players) for number in numbers):
                raise BadRecord(
                    worded(
                        '"%(key)s" names a seat outside 0 to %(last)s.',
                        key=key,
                        last=len(players) - 1,
                    )
                )
        return cls(
            rules,
            players,
            first_dealer,
            deals,
            seats["resigned"],
            seats["stand_ins"],
            _field(optional, "assisted", bool),
            _shuffle(_field(data, "shuffle", dict), len(players)) if "shuffle" in data else None,
        )

    def as_dict(self) -> dict[str, Any]:
        optional = {
            "resigned": list(self.resigned),
            "stand_ins": list(self.stand_ins),
            "assisted": self.assisted,
            "shuffle": self.shuffle and self.shuffle.as_dict(),
        }
        return {
            "format": FORMAT,
            "game": self.rules.game,
            "rules": self.rules.as_dict(),
            "players": list(self.players),
            "first_dealer": self.first_dealer,
            "deals": [{"deck": " ".join(d.deck), "moves": list(d.moves)} for d in self.deals],
            **{key: value for key, value in optional.items() if value},
        }


def _field(data: Mapping[str, Any], key: str, kind: type[_T], deal: int | None = None) -> _T:
    if key not in data:
        raise BadRecord(worded('"%(key)s" is missing.', key=key), deal=deal)
    value = data[key]
    if type(value) is not kind:
        words = {"key": key, "kind": _KINDS[kind], "value": quoted(value)}
        raise BadRecord(worded('"%(key)s" must be %(kind)s, not %(value)s.', **words), deal=deal)
    return value


def _items(data: Mapping[str, Any], key: str, kind: type[_T]) -> tuple[_T, ...]:
    items = _field(data, key, list)
    for item in items:
        if type(item) is not kind:
            words = {"key": key, "kind": _KINDS[kind], "value": quoted(item)}
            raise BadRecord(worded('Each of "%(key)s" must be %(kind)s, not %(value)s.', **words))
    return tuple(items)


def _deal(data: object, number: int) -> DealRecord:
    if not isinstance(data, dict):
        fault = worded("A deal is a JSON object, not %(value)s.", value=quoted(data))
        raise BadRecord(fault, deal=number)
    deck = _field(data, "deck", str, number)
    moves = _field(data, "moves", list, number)
    for index, move in enumerate(moves):
        if not isinstance(move, str):
            fault = worded("A move must be text, not %(value)s.", value=quoted(move))
            raise BadRecord(fault, deal=number, move=index)
    return DealRecord(tuple(deck.upper().split()), tuple(moves))


def _shuffle(data: Mapping[str, Any], seats: int) -> Shuffle:
    promised = _field(data, "commitment", str)
    secret = _field(data, "secret", str)
    salts = _items(data, "salts", str)
    if not re.fullmatch(r"[0-9a-fA-F]{64}", secret):
        raise BadRecord(worded('The shuffle\'s "secret" must be 64 hexadecimal digits.'))
    if len(salts) != seats or not all(map(SALT.fullmatch, salts)):
        raise BadRecord(
            worded('The shuffle needs one of "salts" per seat: up to 64 letters and digits.')
        )
    shuffle = Shuffle(bytes.fromhex(secret), salts)
    if commitment(shuffle.secret) != promised.lower():
        raise BadDeck(worded("The commitment does not follow from the shuffle's secret."))
    return shuffle
