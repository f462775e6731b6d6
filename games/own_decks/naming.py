"""Which card a file shows, going by its name and its folders."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import PurePosixPath

BACK = "back"


def _meanings(words: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, listed in words.items() for word in listed.split()}


_BACKS = {"back", "backside", "retro", "dorso", "dietro", "rovescio", "verso"}
_SUITS = _meanings(
    {
        "D": "denari denaro danari danaro ori oro oros soldi quadri coins coin diamonds diamond",
        "C": "coppe coppa copas cuori cups cup hearts heart",
        "S": "spade spada espadas picche swords sword spades",
        "B": "bastoni bastone bastos mazze fiori batons baton clubs club",
    }
)
_RANKS = _meanings(
    {
        "A": "asso ace uno",
        "2": "due two",
        "3": "tre three",
        "4": "quattro four",
        "5": "cinque five",
        "6": "sei six",
        "7": "sette seven",
        "8": "otto eight",
        "9": "nove nine",
        "10": "dieci ten",
        "J": "fante jack knave sota",
        "Q": "cavallo cavaliere regina donna queen knight caballo",
        "K": "re king rey",
    }
)
_RANK_LETTERS = {"a": "A", "t": "10", "j": "J", "f": "J", "q": "Q", "c": "Q", "k": "K", "r": "K"}
_NUMBERS = {1: "A", **{n: str(n) for n in range(2, 11)}, 11: "J", 12: "Q", 13: "K"}
_COURTS_OF_40 = {"8": "J", "9": "Q", "10": "K"}
# The first has the letters of our own records. C is cups there, clubs in English, and cuori.
_SUIT_LETTERS = (
    {"d": "D", "c": "C", "s": "S", "b": "B"},
    {"d": "D", "h": "C", "s": "S", "c": "B"},
    {"q": "D", "c": "C", "p": "S", "f": "B"},
)
_WORD = re.compile(r"[a-z]+|[0-9]+")
_CASE_CHANGE = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_RUN_TOGETHER = re.compile(rf"({'|'.join(_RANKS)})(?:di|of)?({'|'.join(_SUITS)})")


def recognise(paths: Sequence[str], *, has_52: bool) -> dict[str, str]:
    """Each path's card or `BACK`. One that says neither is left out.

    A deck is read as a whole, in the way that finds the most cards.
    """
    names = {path: _words_by_part(path) for path in paths}
    has_horses = any("cavallo" in parts[0] for parts in names.values())
    # Beside a cavallo, the donna is the Sicilian name of the fante.
    ranks = {**_RANKS, "donna": "J"} if has_horses else _RANKS
    readings = []
    for letters in _SUIT_LETTERS:
        for rank_first in (True, False):
            read = (
                (path, _read(parts, ranks, letters, rank_first)) for path, parts in names.items()
            )
            readings.append({path: card for path, card in read if card})
    decks = readings if has_52 else map(_as_40, readings)
    return max(decks, key=lambda deck: len(set(deck.values())))


def _words_by_part(path: str) -> list[list[str]]:
    """The file's own words first, then each folder's, from the nearest."""
    file = PurePosixPath(path.replace("\\", "/"))
    plain = (unicodedata.normalize("NFKD", part) for part in (file.stem, *file.parts[-2::-1]))
    found = (_WORD.findall(_CASE_CHANGE.sub(" ", part).lower()) for part in plain)
    return [[piece for word in words for piece in _taken_apart(word)] for words in found]


def _taken_apart(word: str) -> Sequence[str]:
    if word == "settebello":
        return ("sette", "denari")
    both = _RUN_TOGETHER.fullmatch(word)
    return both.groups() if both else (word,)


def _read(
    parts: list[list[str]], ranks: dict[str, str], letters: dict[str, str], rank_first: bool
) -> str:
    words = parts[0]
    if _BACKS.intersection(words):
        return BACK
    named = [_SUITS[word] for part in parts for word in reversed(part) if word in _SUITS]
    rank = next((ranks[word] for word in words if word in ranks), "")
    rank = rank or _number(words if rank_first else words[::-1])
    if not (rank or named) and words and len(words[-1]) == 2:  # as in KD
        words = list(words[-1])
    single = [word for word in words if len(word) == 1 and word.isalpha()]
    if not rank and single:
        rank = _RANK_LETTERS.get(single.pop(0 if rank_first else -1), "")
    suit = named[0] if named else letters.get(single[-1], "") if single else ""
    return rank + suit if rank and suit else ""


def _number(words: list[str]) -> str:
    numbers = (int(word) for word in words if word.isdigit() and len(word) < 4)
    return next((_NUMBERS[number] for number in numbers if number in _NUMBERS), "")


def _as_40(cards: dict[str, str]) -> dict[str, str]:
    """Its courts are mostly numbered 8, 9 and 10. A Spanish deck has them at 10, 11 and 12."""
    found = {card[:-1] for card in cards.values()}
    is_spanish = {"10", "J", "Q"} <= found and not {"8", "9", "K"} & found
    courts = {"10": "J", "J": "Q", "Q": "K"} if is_spanish else _COURTS_OF_40
    return {path: courts.get(card[:-1], card[:-1]) + card[-1] for path, card in cards.items()}
