import os
import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from games.bots.arguments import add_thinking
from games.bots.background import use_cache
from games.bots.levels import ALL_LEVELS, SEARCHING_LEVELS
from games.bots.lines import answers


class Command(BaseCommand):
    help = "Read one seat view per line on standard input, and answer one move per line."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--level", required=True, choices=ALL_LEVELS)
        add_thinking(parser)

    def handle(self, *args: Any, level: str, seed: int, budget: float, **options: Any) -> None:
        if level in SEARCHING_LEVELS:
            use_cache(settings.CACHE_DIR)
        try:
            for answer in answers(sys.stdin.buffer, level, seed, budget):
                self.stdout.write(answer)
                self.stdout.flush()
        except BrokenPipeError:
            # The caller has hung up. Python would complain again when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except KeyboardInterrupt:
            sys.exit(130)
