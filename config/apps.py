from django.apps import AppConfig
from django.core import checks
from django.urls import register_converter

from config.checks import check_settings
from config.infra.converters import Token


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        register_converter(Token, "token")
        checks.register(check_settings)
