from django.apps import AppConfig

from core.templatetags.slots import fill


class PadConfig(AppConfig):
    name = "games.pad"

    def ready(self) -> None:
        fill("home.more", "pad/home_row.html")
