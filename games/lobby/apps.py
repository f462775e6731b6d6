from django.apps import AppConfig

from core.templatetags.slots import fill


class LobbyConfig(AppConfig):
    name = "games.lobby"

    def ready(self) -> None:
        fill("table.waiting_room_head", "lobby/waiting_room_head.html")
        fill("table.waiting_room", "lobby/waiting_room.html")
