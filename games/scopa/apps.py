from django.apps import AppConfig

from games.registry import register


class ScopaConfig(AppConfig):
    name = "games.scopa"

    def ready(self) -> None:
        from games.scopa.game import SCOPA

        register(SCOPA)
