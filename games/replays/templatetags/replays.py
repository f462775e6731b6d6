from django import template

from games.matches.state import load
from games.replays.catching_up import MissedDeal, missed
from games.table.scene import Scene

register = template.Library()


@register.simple_tag
def missed_deals(scene: Scene) -> list[MissedDeal]:
    if not (scene.live and scene.me and scene.live.is_slow):
        return []
    state = load(scene.live.id)
    return missed(state, state.seats[scene.me.number], scene)
