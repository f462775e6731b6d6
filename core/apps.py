from django.apps import AppConfig
from django.urls import register_converter

from core.converters import Token

register_converter(Token, "token")


class CoreConfig(AppConfig):
    name = "core"
