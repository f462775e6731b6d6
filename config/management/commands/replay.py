"""`circolo replay`: check and score match records."""

import json
import sys
from argparse import ArgumentParser
from typing import IO, Any

from django.core.management import BaseCommand, CommandError

from games.engine import EngineError, Record, read_records, replay
from games.engine.printing import fault_line, score_sheets


class Command(BaseCommand):
    help = "Check and score match records: one, or many as JSON Lines."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="the records, or - for standard input")
        parser.add_argument("--json", action="store_true", help="one line of JSON per record")
        parser.add_argument("--trace", action="store_true", help="add the legal moves of each turn")

    def handle(self, *args: Any, file: str, json: bool, trace: bool, **options: Any) -> None:
        try:
            with open(0 if file == "-" else file, "rb", closefd=file != "-") as source:
                sound = self._answer_all(source, as_json=json, trace=trace)
        except BrokenPipeError:
            sys.stdout = None  # so that Python does not try to flush it again on leaving
            sys.exit(1)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        if not sound:
            sys.exit(1)

    def _answer_all(self, source: IO[bytes], *, as_json: bool, trace: bool) -> bool:
        sound = True
        for line, record in read_records(source):
            try:
                if not isinstance(record, Record):
                    raise record
                report = replay(record, trace=trace)
                text = json.dumps(report) if as_json else score_sheets(record, report)
            except EngineError as error:
                sound = False
                text = (
                    json.dumps({"error": error.as_dict()}) if as_json else fault_line(line, error)
                )
            encoding = getattr(self.stdout, "encoding", None) or "utf-8"
            self.stdout.write(text.encode(encoding, "replace").decode(encoding))
        return sound
