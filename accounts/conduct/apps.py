from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ConductConfig(AppConfig):
    name = "accounts.conduct"
    verbose_name = _("Conduct")

    def ready(self) -> None:
        from accounts.conduct import measures
        from accounts.signals import data_wanted, guest_logged_in

        data_wanted.connect(measures.export)
        guest_logged_in.connect(measures.bring_mutes)
