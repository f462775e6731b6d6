from django.apps import AppConfig


class DailyConfig(AppConfig):
    name = "games.daily"

    def ready(self) -> None:
        from accounts.signals import data_wanted, guest_logged_in
        from core.templatetags.slots import fill
        from games.daily import tries
        from games.matches.ending import match_finished

        match_finished.connect(tries.note_result)
        guest_logged_in.connect(tries.bring_along)
        data_wanted.connect(tries.export)
        fill("home.waiting", "daily/home_row.html")
