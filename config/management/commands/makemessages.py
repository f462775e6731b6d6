"""Django's `makemessages`, with this project's options as its defaults."""

from django.core.management.base import CommandParser
from django.core.management.commands import makemessages

_NOT_SHOWN_TO_USERS = ["art", "benchmarks", "build", "dist", "docs", "tests", "tuning", "venv"]


class Command(makemessages.Command):
    help = "Bring config/locale up to date with the text that the source marks for translation."

    # A guess copied from a similar message is too easily left in, saying the wrong thing.
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]
    xgettext_options = [*makemessages.Command.xgettext_options, "--keyword=worded"]

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(
            all=True,
            ignore_patterns=list(_NOT_SHOWN_TO_USERS),
            add_location="file",
            no_obsolete=True,
            no_wrap=True,
        )
