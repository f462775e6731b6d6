from django.apps import AppConfig

from core.templatetags.slots import fill


class SeekingConfig(AppConfig):
    name = "games.seeking"

    def ready(self) -> None:
        from accounts.signals import data_wanted
        from games.seeking import seeks

        data_wanted.connect(seeks.export)
        fill("lobby.top", "seeking/panel.html")
        fill("table.waiting_room_head", "seeking/table_head.html")
