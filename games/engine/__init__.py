"""The rules of the games, in plain Python with no dependency.

`__all__` is the interface offered to other programs; the rest may change.
"""

from games.engine.catalogue import GAMES, load_rules, preset_rules
from games.engine.errors import BadDeck, BadMove, BadRecord, BadRules, EngineError, IllegalMove
from games.engine.game import Outcome, Position, Rules, SeatView
from games.engine.reading import read_records
from games.engine.records import DealRecord, Record
from games.engine.replaying import replay, steps
from games.engine.shuffle import Shuffle

__all__ = [
    "GAMES",
    "BadDeck",
    "BadMove",
    "BadRecord",
    "BadRules",
    "DealRecord",
    "EngineError",
    "IllegalMove",
    "Outcome",
    "Position",
    "Record",
    "Rules",
    "SeatView",
    "Shuffle",
    "load_rules",
    "preset_rules",
    "read_records",
    "replay",
    "steps",
]
