from django.apps import AppConfig

from games.registry import register


class PetrangolaConfig(AppConfig):
    name = "games.petrangola"

    def ready(self) -> None:
        from games.petrangola.game import PETRANGOLA

        register(PETRANGOLA)
