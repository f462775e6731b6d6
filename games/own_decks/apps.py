from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class OwnDecksConfig(AppConfig):
    name = "games.own_decks"
    verbose_name = _("Cards")

    def ready(self) -> None:
        from games.own_decks import shelf
        from games.table import decks

        decks.SHELVES.append(shelf.published)
