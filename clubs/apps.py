from importlib import import_module

from django.apps import AppConfig

from core.templatetags.slots import fill


class ClubsConfig(AppConfig):
    name = "clubs"

    def ready(self) -> None:
        import_module("clubs.personal_data")
        fill("home.more", "clubs/home_row.html")
        fill("pad.under_scores", "clubs/on_pad.html")
