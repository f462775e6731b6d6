import json
from argparse import ArgumentParser
from itertools import islice
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from games.bots.arguments import at_least
from games.bots.background import use_cache
from games.practice.making import puzzles
from games.registry import REGISTERED


class Command(BaseCommand):
    help = "Make puzzles by self-play, and print one to a line. It needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add, games = parser.add_argument, [name for name, g in REGISTERED.items() if g.practice]
        add("--count", type=at_least(0), default=10, metavar="N", help="Default: 10.")
        add("--seed", type=int, default=0, metavar="K", help="Default: 0.")
        add("--exact", action="store_true", help="Only endings in which every card is known.")
        add("--game", choices=games, action="append", help="Default: every game.")
        self.games = games

    def handle(self, *args: Any, **options: Any) -> None:
        games, exact = options["game"] or self.games, options["exact"]
        if exact and not any((each := REGISTERED[game].practice) and each.solve for game in games):
            raise CommandError(f"There are no exact endings in {' or '.join(games)}.")
        if not exact:
            use_cache(settings.CACHE_DIR)
        for puzzle in islice(puzzles(options["seed"], games, only_exact=exact), options["count"]):
            self.stdout.write(json.dumps(puzzle, separators=(",", ":")))
            self.stdout.flush()
