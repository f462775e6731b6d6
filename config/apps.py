from django.apps import AppConfig
from django.core import checks

from config.checks import check_games, check_settings


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        checks.register(check_settings)
        checks.register(check_games)
