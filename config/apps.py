from django.apps import AppConfig
from django.urls import register_converter

from config.infra.converters import Token


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        register_converter(Token, "token")
