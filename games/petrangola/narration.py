from collections.abc import Mapping
from typing import Any

from games.table.scene import Scene


def say(scene: Scene, board: Mapping[str, Any]) -> str:
    """The board already has the words, for a screen reader."""
    return str(board["news"])
