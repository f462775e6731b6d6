from django.apps import AppConfig

from core.templatetags.slots import fill


class HomeConfig(AppConfig):
    name = "games.home"

    def ready(self) -> None:
        fill("table.above", "home/welcome.html")
        fill("table.player_dialogs", "home/welcome_dialog.html")
