"""A replay's report, set out for a person to read."""

from collections.abc import Iterator, Sequence
from typing import Any

from games.engine.errors import EngineError
from games.engine.records import Record


def score_sheets(record: Record, report: dict[str, Any]) -> str:
    rules = record.rules
    # A name must not be able to move the terminal's cursor.
    names = ["".join(c if c.isprintable() else "?" for c in name) for name in record.players]
    sides = rules.sides(len(names))
    columns = [
        " & ".join(name for name, own in zip(names, sides, strict=True) if own == side)
        for side in sorted(set(sides))
    ]
    lines = [f"{rules.title}: {', '.join(names)}"]
    for number, deal in enumerate(report["deals"], start=1):
        state = "" if deal["finished"] else ", unfinished"
        lines += ["", f"Deal {number}, dealt by {names[deal['dealer']]}{state}"]
        for turn in deal.get("trace", ()):
            lines.append(f"  {names[turn['seat']]} may play: {' '.join(turn['legal'])}")
        lines += _table(columns, dict(_rows(deal)))
    lines += ["", "Match", *_table(columns, {rules.score_key: report[rules.score_key]})]
    winners = " & ".join(names[seat] for seat in report["winners"])
    ending = f"Won by {winners}." if winners else "Drawn."
    return "\n".join([*lines, ending if report["finished"] else "Not finished.", "", ""])


def place_of(error: EngineError) -> str:
    """Where in its record a fault is, counted from 1 as people do."""
    places = {"deal": error.deal, "move": error.move}
    return ", ".join(f"{word} {n + 1}" for word, n in places.items() if n is not None)


def fault_line(line: int, error: EngineError) -> str:
    place = ", ".join(filter(None, [f"The record at line {line}", place_of(error)]))
    return f"{place}: {error.message} [{error.code}]"


def _rows(report: dict[str, Any]) -> Iterator[tuple[str, Sequence[Any]]]:
    for key, value in report.items():
        if isinstance(value, dict):
            yield from _rows(value)
        elif isinstance(value, list) and key != "trace":
            yield key, value


def _cell(value: Any) -> str:
    if isinstance(value, dict):
        return " ".join(map(str, value.values()))
    return "-" if value is None else str(value)


def _table(columns: list[str], rows: dict[str, Sequence[Any]]) -> list[str]:
    if not rows:
        return []
    grid = [["", *columns], *([label, *map(_cell, values)] for label, values in rows.items())]
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    return [
        "  ".join(["", label.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
        for label, *cells in grid
    ]
