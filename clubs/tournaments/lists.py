"""Reading a list of entries, as typed or as pasted from a spreadsheet or a chat."""

import csv
import re

_NUMBERING = re.compile(r"^(#?\d+\s*[.)°º:]+\s*|\d+\s*[-–]\s+|#\d+\s+|[-–•*]\s+)")
_BARE_NUMBER = re.compile(r"^\d+\s+")
# A row's number, a telephone number, a date or an address.
_NOT_A_NAME = re.compile(r"[\d\s.,:+()/°#€`–-]*|[^\s@]+@[^\s@]+\.\w+")
_BETWEEN_PARTNERS = (r"\s*[&/|]\s*|\s[+–—-]\s", r"\s(?:e|ed|and|con)\s", r"\+")
_NAME_HEADING = re.compile(
    r"((first |last |sur)?names?|(cog)?nom[ei]|nome e cognome|cognome e nome|nominativo|players?"
    r"|giocator[ei]|partner|compagno|socio)( ?[12ab])?",
    re.IGNORECASE,
)
_ENTRY_HEADING = re.compile(r"pairs?|coppi[ae]|teams?|squadr[ae]|iscritti|entries", re.IGNORECASE)


def read(text: str, size: int) -> dict[int, list[str]]:
    """The names on each line, by its number. A line that has more than `size` is left so."""
    rows = {number: _cells(line) for number, line in enumerate(text.splitlines(), 1)}
    rows = _below_headings({number: cells for number, cells in rows.items() if any(cells)})
    # "4 Gatti" is a name, unless most of the lines begin with a number.
    numbered = sum(bool(re.match(r"#?\d", cells[0])) for cells in rows.values())
    is_numbered = numbered > max(1, len(rows) / 2)
    lines = {}
    for number, (first, *others) in rows.items():
        is_bare = is_numbered and not _NUMBERING.match(first)
        first = (_BARE_NUMBER if is_bare else _NUMBERING).sub("", first)
        cells = [_NUMBERING.sub("", first), *others]
        if cells := [cell for cell in cells if not _NOT_A_NAME.fullmatch(cell)]:
            lines[number] = [" ".join(cells)] if size == 1 else _partners(cells)
    return lines


def _cells(line: str) -> list[str]:
    line = line.lstrip("\ufeff")
    if re.fullmatch(r"sep=.", line):
        return []
    delimiter = next((mark for mark in "\t;" if mark in line), ",")
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [" ".join(cell.split()) for cell in cells]


def _below_headings(rows: dict[int, list[str]]) -> dict[int, list[str]]:
    """Under a row of headings, only the columns of names are read. A title above it is not."""
    named = {number: _columns(cells, _NAME_HEADING) for number, cells in rows.items()}
    found = {n: named[n] or _columns(cells, _ENTRY_HEADING) for n, cells in rows.items()}
    for number in list(rows)[:4]:
        if not (columns := found[number]):
            continue
        if len(rows[number]) == 1 and rows[number][0][-1].isdigit():
            break  # "Player 1", alone on its line, is somebody
        width = sum(map(bool, rows[number]))
        if width == 1 or any(sum(map(bool, rows[n])) >= width for n in rows if n < number):
            return {n: cells for n, cells in rows.items() if not found[n]}
        # A line that was typed in afterwards does not keep to the columns.
        return {
            n: [cells[i] for i in columns] if len(cells) >= len(rows[number]) else cells
            for n, cells in rows.items()
            if n > number and cells != rows[number]
        }
    return rows


def _columns(cells: list[str], heading: re.Pattern[str]) -> list[int]:
    return [index for index, cell in enumerate(cells) if heading.fullmatch(cell.rstrip(":"))]


def _partners(cells: list[str]) -> list[str]:
    if len(cells) == 4:  # first names and surnames, in columns of their own
        return [" ".join(cells[:2]), " ".join(cells[2:])]
    for between in _BETWEEN_PARTNERS if len(cells) == 1 else ():
        names = [name.strip() for name in re.split(between, cells[0]) if name.strip()]
        if len(names) > 1:
            return names
    return cells
