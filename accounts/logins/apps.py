from django.apps import AppConfig

from core.templatetags.slots import fill


class LoginsConfig(AppConfig):
    name = "accounts.logins"

    def ready(self) -> None:
        from accounts.logins import devices
        from accounts.signals import data_wanted, users_leaving

        data_wanted.connect(devices.export)
        users_leaving.connect(devices.log_out_everywhere)
        fill("account.more", "accounts/logins_row.html")
