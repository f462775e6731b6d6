from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class FaceConfig(AppConfig):
    name = "core.face"
    verbose_name = _("This site")
