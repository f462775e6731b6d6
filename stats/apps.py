from django.apps import AppConfig


class StatsConfig(AppConfig):
    name = "stats"

    def ready(self) -> None:
        from accounts.signals import data_wanted, guest_logged_in, users_leaving
        from games.matches.ending import match_finished
        from stats import ledger, moving
        from stats.ratings import book

        match_finished.connect(ledger.match_finished)
        # After the matches app, which comes earlier in the settings, has moved the seats.
        guest_logged_in.connect(moving.guest_logged_in)
        users_leaving.connect(moving.users_leaving)
        match_finished.connect(book.match_finished)
        data_wanted.connect(book.export)
