"""How each character plays Scopa."""

from django.utils.translation import gettext_noop

LINES = {
    "tartaglia": gettext_noop("Learnt the rules this morning, and often plays any card at all."),
    "arlecchino": gettext_noop("Lives for a scopa, and leaves the table wide open to get one."),
    "novice": gettext_noop("Takes what looks best, and never thinks of what she leaves."),
    "pantalone": gettext_noop("Hoards coins. He would sooner lose a seven than part with one."),
    "capitano": gettext_noop("Wants the biggest pile, and takes as many cards as he can carry."),
    "club": gettext_noop("Counts the cards, and thinks of your reply."),
    "colombina": gettext_noop("Has an eye on every seven, and plans a few turns ahead."),
    "master": gettext_noop("The Doctor guesses your hand from your play, and is seldom wrong."),
}
