"""The checkable shuffle: every deck follows from a committed secret and the players' salts."""

import hashlib
import hmac
import re
from collections import Counter
from dataclasses import dataclass
from itertools import count

from games.engine.cards import Cards
from games.engine.game import Rules

SECRET_BYTES = 32
SALT = re.compile(r"[A-Za-z0-9]{0,64}")


def commitment(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


@dataclass(frozen=True, slots=True)
class Shuffle:
    secret: bytes
    salts: tuple[str, ...]
    """By seat; empty for a computer, or for a person who sent none."""

    def first_dealer(self) -> int:
        return int.from_bytes(self._key("dealer"), "big") % len(self.salts)

    def deck(self, rules: Rules, deal: int) -> Cards:
        decks = (self._attempt(rules.cards(), deal, attempt) for attempt in count())
        return next(deck for deck in decks if not rules.misdeal(len(self.salts), deck))

    def as_dict(self) -> dict[str, str | list[str]]:
        return {
            "commitment": commitment(self.secret),
            "secret": self.secret.hex(),
            "salts": list(self.salts),
        }

    def _attempt(self, cards: Cards, deal: int, attempt: int) -> Cards:
        """With several packs, the later copies of a card are keyed as `7D#2` and `7D#3`."""
        names = [
            card if copy == 1 else f"{card}#{copy}"
            for card, copies in Counter(cards).items()
            for copy in range(1, copies + 1)
        ]
        names.sort(key=lambda name: self._key(f"{deal}|{attempt}|{name}"))
        return tuple(name.partition("#")[0] for name in names)

    def _key(self, subject: str) -> bytes:
        return hmac.digest(self.secret, f"{','.join(self.salts)}|{subject}".encode(), "sha256")
