from django.apps import AppConfig
from django.urls import register_converter

from core.converters import Token


class CoreConfig(AppConfig):
    name = "core"

    def ready(self) -> None:
        register_converter(Token, "token")
