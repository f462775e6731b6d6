from django.apps import AppConfig


class FriendsConfig(AppConfig):
    name = "accounts.friends"

    def ready(self) -> None:
        from accounts.friends import personal
        from accounts.signals import data_wanted, guest_logged_in

        guest_logged_in.connect(personal.bring_blocks)
        data_wanted.connect(personal.export)
