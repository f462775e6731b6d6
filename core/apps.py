from django.apps import AppConfig
from django.urls import register_converter
from django.utils.translation import gettext_lazy as _

from core.converters import Token

register_converter(Token, "token")


class CoreConfig(AppConfig):
    name = "core"
    verbose_name = _("Server")
