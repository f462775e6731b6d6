"""A program that plays through the public routes alone."""

from collections.abc import Callable
from typing import Any, Self

import httpx
from websockets.sync.client import ClientConnection, connect

from games import bots
from tests.support.servers import wait_for

PASSWORD = "settebello-77"


class Remote:
    def __init__(self, url: str, **options: Any) -> None:
        self.http = httpx.Client(base_url=url, trust_env=False, verify=False, timeout=30, **options)

    def sign_up(self, name: str) -> Self:
        self.http.get("/accounts/signup/")
        done = self.post("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD)
        assert done.status_code == 302, done.text
        return self

    def post(self, path: str, **fields: object) -> httpx.Response:
        origin = str(self.http.base_url).rstrip("/")
        headers = {"X-CSRFToken": self.http.cookies["csrftoken"], "Origin": origin}
        return self.http.post(path, data=fields, headers=headers)

    def new_match(self, preset: str = "scopa", **fields: object) -> str:
        """Returns the table's path."""
        done = self.post("/matches/", **{"preset": preset, "pace": "instant", **fields})
        assert done.status_code == 302, done.text
        return done.headers["Location"]

    def get(self, path: str) -> Any:
        return self.http.get(path).raise_for_status().json()

    def view(self, table: str) -> Any:
        return self.get(f"{table}view.json")

    def socket(self, table: str, **options: Any) -> ClientConnection:
        url = f"ws{str(self.http.base_url).rstrip('/').removeprefix('http')}/ws{table}"
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        headers = {"Cookie": cookies}
        socket: ClientConnection = connect(url, additional_headers=headers, proxy=None, **options)
        return socket

    def act(self, table: str) -> Any:
        """Do what the match is waiting for from me, if anything. Returns the view acted on."""
        view = self.view(table)
        if view["status"] == "dealing":
            self.post(f"{table}next/", deal=view["deal_count"]).raise_for_status()
        elif view.get("legal"):
            move = bots.choose(view, "greedy")
            self.post(f"{table}move/", move=move, version=view["version"]).raise_for_status()
        return view


def play_until(table: str, players: list[Remote], reached: Callable[[Any], object]) -> None:
    def hurry() -> bool:
        """Acts for as long as the match moves, so that only a computer's turn is waited for."""
        version = None
        while not reached(view := players[0].view(table)):
            if view["version"] == version:
                return False
            version = view["version"]
            for player in players:
                player.act(table)
        return True

    wait_for(hurry, 120, "the match")


def finished(view: Any) -> bool:
    return bool(view["status"] == "finished")
