from django.apps import AppConfig


class PracticeConfig(AppConfig):
    name = "games.practice"

    def ready(self) -> None:
        from accounts.signals import data_wanted, guest_logged_in
        from core.templatetags.slots import fill
        from games.practice import solving

        guest_logged_in.connect(solving.bring_along)
        data_wanted.connect(solving.export)
        fill("home.waiting", "practice/home_row.html")
        fill("learn.more", "practice/learn_panel.html")
        fill("stats.more", "practice/accuracy.html")
        fill("table.exercise", "practice/task.html")
        fill("table.exercise_bar", "practice/bar.html")
