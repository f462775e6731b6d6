from django.apps import AppConfig

from games.registry import register


class CartaConfig(AppConfig):
    name = "tests.third_game"

    def ready(self):
        from tests.third_game.game import CARTA

        register(CARTA)
