"""The score sheet of a finished deal: each row's points, and the cards and sums behind them."""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.cards import Card
from games.engine.scopa.rules import ScopaRules
from games.engine.scopa.scoring import PRIME, row_label
from games.scopa.board import guide
from games.table.scene import Scene

# These rows come to one card or to their own points, so a count would only repeat it.
_COUNTED = ("carte", "denari", "primiera", "sette")


class Side(NamedTuple):
    names: str
    first: str
    """Enough to say whose each figure is."""


class Column(NamedTuple):
    side: Side
    mine: bool
    points: str
    total: str


class Entry(NamedTuple):
    side: Side
    points: str
    """Empty for none."""
    amount: str
    cards: Sequence[Card]
    sum: str


class Row(NamedTuple):
    key: str
    label: str
    tied: bool
    verdict: str
    entries: list[Entry]
    explanation: str = ""
    """In a guided deal."""


class Notebook(NamedTuple):
    columns: list[Column]
    rows: list[Row]
    napoleone: bool


def notebook(scene: Scene) -> Notebook | None:
    sheet = scene.view and scene.view["sheet"]
    if not sheet:
        return None
    names: dict[int, list[str]] = {}
    for player in scene.around:
        names.setdefault(player.side, []).append(player.name)
    sides = {side: Side(",\n".join(members), members[0]) for side, members in names.items()}
    mine = scene.me.side if scene.me else None
    columns = [
        Column(who, side == mine, str(sheet["points"][side]), str(sheet["totals"][side]))
        for side, who in sides.items()
    ]
    rules = cast("ScopaRules", scene.rules)
    rows = [_row(row, sides, rules) for row in sheet["rows"]]
    if scene.is_guided:
        rows = [row._replace(explanation=_(guide.ROWS[row.key])) for row in rows]
    return Notebook(columns, rows, sheet["napoleone"])


def _row(row: dict[str, Any], sides: dict[int, Side], rules: ScopaRules) -> Row:
    key, points, amounts = row["row"], row["points"], row["amounts"]
    counted = key in _COUNTED and (row["tied"] or points != amounts)
    sixes = row.get("sixes") or [[] for _side in sides]
    entries = [
        Entry(
            who,
            str(points[side] or ""),
            str(amounts[side]) if counted else "",
            [*row["cards"][side], *sixes[side]],
            _sum(key, row["cards"][side], amounts[side], points[side]),
        )
        for side, who in sides.items()
    ]
    label = _(row_label(key, rules))
    return Row(key, label, row["tied"], _verdict(row) if counted else "", entries)


def _verdict(row: dict[str, Any]) -> str:
    best, second = sorted(row["amounts"], reverse=True)[:2]
    if "sixes" in row and not row["tied"]:
        best, second = sorted(map(len, row["sixes"]), reverse=True)[:2]
        said = _("Level on sevens, so the sixes decide: %(best)s against %(second)s.")
        return said % {"best": best, "second": second}
    if row["tied"]:
        return _("A tie at %(amount)s: nobody scores.") % {"amount": best}
    return _("%(best)s against %(second)s") % {"best": best, "second": second}


def _sum(key: str, cards: Sequence[Card], amount: int, points: int) -> str:
    if not cards:
        return _("Nothing")
    if key == "primiera":
        if not amount:
            return _("A suit is missing: no primiera")
        return f"{' + '.join(str(PRIME[card]) for card in cards)} = {amount}"
    if key in ("carte", "denari", "sette"):
        return ngettext("%(count)s card", "%(count)s cards", amount) % {"count": amount}
    return ngettext("%(count)s point", "%(count)s points", points) % {"count": points}
