"""Find the records in a file, however it was saved: one or many, indented or a line each."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain
from typing import IO, NamedTuple

from games.engine.errors import BadRecord, EngineError
from games.engine.messages import worded
from games.engine.records import Record

MAX_DEPTH = 32

_STRING = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?')
_BRACKET = re.compile(r"[\[\]{}]")
_SPACE = re.compile(r"\s*")
_LINE_END = re.compile(r"\r\n|\r|\n")
# What is left of a word, a number or an escape at the point where a text was cut.
_STUMP = re.compile(r"(t|tr|tru|f|fa|fal|fals|n|nu|nul|-|\.|[eE][-+]?|\\?u[0-9a-fA-F]{0,4})?")
# By the start of the parser's own message, which has no translation.
_DETAILS = {
    "Expecting ','": worded("a comma or a closing bracket is missing"),
    "Expecting ':'": worded("a colon is missing"),
    "Expecting property": worded("a name in double quotes should be here"),
    "Expecting value": worded("a value should be here"),
}


class Found(NamedTuple):
    line: int
    """Where it starts, counted from 1."""
    record: Record | EngineError


def read_records(file: IO[bytes]) -> Iterator[Found]:
    """Yield each record of `file`, or the reason why it is none. One is in memory at a time."""
    empty = True
    for line, text in _passages(_lines(file)):
        empty = False
        yield from _parse(line, text)
    if empty:
        yield Found(1, BadRecord(worded("The file is empty.")))


def _lines(file: IO[bytes]) -> Iterator[str]:
    head = file.read(4)
    # A byte that is not UTF-8 is harmless in a name, and is reported as a fault anywhere else.
    decoder = codecs.getincrementaldecoder(json.detect_encoding(head))(errors="replace")
    pending: list[str] = []
    after_return = False
    for block in chain([head], iter(lambda: file.read(1 << 16), b""), [b""]):
        text = decoder.decode(block, final=not block)
        *whole, rest = _LINE_END.split(text.removeprefix("\n") if after_return else text)
        after_return = text.endswith("\r")
        for end in whole:
            yield "".join([*pending, end]).lstrip("\ufeff")
            pending = []
        pending.append(rest)
    yield "".join(pending).lstrip("\ufeff")


def _passages(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Group lines by record, so that a broken record does not swallow the next."""
    held: list[str] = []
    start = depth = 0
    for number, line in enumerate(lines, start=1):
        if held and _starts_afresh(line, held):
            yield start, "\n".join(held).rstrip()
            held = []
        if not held:
            if not line.strip():
                continue
            start, depth = number, 0
        held.append(line)
        depth += sum(_nesting(line))
        if depth <= 0:
            yield start, "\n".join(held)
            held = []
    if held:
        yield start, "\n".join(held).rstrip()


def _starts_afresh(line: str, held: list[str]) -> bool:
    """Whether `line` cannot be the continuation of the unclosed text before it."""
    awaits_value = held[-1].rstrip().endswith(("[", ",", ":"))
    if line[:1].isalpha():
        return not (awaits_value and line.startswith(("true", "false", "null")))
    first = held[0].lstrip()
    if not line.startswith("{") and not line.startswith(held[0].removesuffix(first) + "{"):
        return False
    return not awaits_value or ('"game"' in line and not first.startswith("["))


def _nesting(text: str) -> list[int]:
    return [1 if bracket in "[{" else -1 for bracket in _BRACKET.findall(_STRING.sub("", text))]


def _parse(line: int, text: str) -> Iterator[Found]:
    if max(accumulate(_nesting(text)), default=0) > MAX_DEPTH:
        fault = worded(
            "Line %(line)s: the JSON is nested over %(depth)s deep.", line=line, depth=MAX_DEPTH
        )
        yield Found(line, BadRecord(fault))
        return
    decoder = json.JSONDecoder()
    at = 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        try:
            value, at = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            yield Found(line, BadRecord(_syntax_fault(line, error)))
            return
        except ValueError:
            fault = worded("Line %(line)s: a number has far too many digits.", line=line)
            yield Found(line, BadRecord(fault))
            return
        try:
            yield Found(line, Record.from_dict(value))
        except EngineError as error:
            yield Found(line, error)
        if not isinstance(value, dict):
            return


def _syntax_fault(line: int, error: json.JSONDecodeError) -> str:
    at_the_end = error.msg.startswith("Unterminated") or _STUMP.fullmatch(error.doc, error.pos)
    if at_the_end and sum(_nesting(error.doc)) > 0:
        return worded(
            "The file is incomplete. Line %(line)s starts a record that has no end.", line=line
        )
    details = (words for start, words in _DETAILS.items() if error.msg.startswith(start))
    return worded(
        "Line %(line)s, column %(column)s: not JSON (%(detail)s).",
        line=line + error.lineno - 1,
        column=error.colno,
        detail=next(details, worded("this character cannot be here")),
    )
