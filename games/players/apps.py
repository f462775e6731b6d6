from django.apps import AppConfig


class PlayersConfig(AppConfig):
    name = "games.players"

    def ready(self) -> None:
        from accounts.signals import data_wanted
        from core.templatetags.slots import fill
        from games.players import profiles

        data_wanted.connect(profiles.export)
        fill("friend_names", "players/friend_names.html")
        fill("home.more", "players/friends_row.html")
        fill("lobby.aside", "players/lobby_panel.html")
        fill("account.more", "players/account_rows.html")
        fill("table.player_head", "players/table/head.html")
        fill("table.above", "players/table/first.html")
        fill("table.menu", "players/table/menu_place.html")
        fill("table.result", "players/table/result_place.html")
