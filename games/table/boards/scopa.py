from typing import Any

from games.table.scene import Scene


def context(scene: Scene) -> dict[str, Any]:
    return {}
