"""How each character plays Petrangola."""

from django.utils.translation import gettext_noop

LINES = {
    "tartaglia": gettext_noop("Learnt the rules this morning, and often swaps any card at all."),
    "arlecchino": gettext_noop("Throws good points away to chase a tris or a run."),
    "novice": gettext_noop("Holds out for a fine hand, and overlooks the bigger swaps."),
    "pantalone": gettext_noop("Hoards coins, and will not knock until he is rich."),
    "capitano": gettext_noop("Knocks early and loudly, to catch you with nothing."),
    "club": gettext_noop("Remembers what you picked up, and leaves you little."),
    "colombina": gettext_noop("Reads the table, and knocks just when you are not ready."),
    "master": gettext_noop("The Doctor guesses your hand from your play, and is seldom wrong."),
}
