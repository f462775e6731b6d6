"""The themes of Scopa's puzzles, and its lessons in strategy."""

from django.utils.translation import gettext_noop

from games.practice.material import Strategy, Theme

THEMES = {
    "scope": Theme(
        gettext_noop("Scope"),
        gettext_noop("Look at what the table will add up to: that decides who can make a scopa."),
        ("scopa", "open_scopa"),
    ),
    "settebello": Theme(
        gettext_noop("Settebello"),
        gettext_noop("The settebello is a whole point, so everything else can wait."),
        ("prize",),
    ),
    "primiera": Theme(
        gettext_noop("Primiera"),
        gettext_noop("The primiera hangs on one card here: a high one in a suit that is weak."),
        ("primiera",),
    ),
    "sevens": Theme(
        gettext_noop("Guarding the good cards"),
        gettext_noop("Count what is still out before you leave a good card within reach."),
        ("exposed",),
    ),
    "denari": Theme(
        gettext_noop("Denari"),
        gettext_noop("The race for the coins is still open, and one coin can settle it."),
        ("coins",),
    ),
    "carte": Theme(
        gettext_noop("Carte"),
        gettext_noop("The point for the most cards is still open, and every card counts."),
        ("cards",),
    ),
    "closing": Theme(
        gettext_noop("Closing the table"),
        gettext_noop("Leave a table on which few of the unseen cards can take anything."),
        ("openings",),
    ),
    "last-capture": Theme(
        gettext_noop("The last capture"),
        gettext_noop("Whoever captures last gets all that is left, so keep a capture for the end."),
    ),
    "spariglio": Theme(
        gettext_noop("The spariglio"),
        gettext_noop("A sum leaves cards without their twins, and that decides who captures last."),
    ),
    "ending": Theme(
        gettext_noop("Endings"),
        gettext_noop("With every card known, the end can be worked out move by move."),
    ),
}

STRATEGIES = (
    Strategy(
        "sevens",
        gettext_noop("Counting the sevens"),
        (
            gettext_noop(
                "Two of the deal's four points hang on the sevens: the settebello, and most of the"
                " primiera. If you count only one thing, count them. There are just four."
            ),
            gettext_noop(
                "While a seven is unseen, do not lay one down unless you hold another, and do not"
                " leave cards that add up to seven, such as a 3 and a 4 or a 6 and an ace."
            ),
            gettext_noop(
                "A seven can also be taken in a sum: with an ace beside it, any 8 takes it. Once"
                " the sevens have gone, guard the sixes in the same way."
            ),
        ),
    ),
    Strategy(
        "primiera",
        gettext_noop("Winning the primiera"),
        (
            gettext_noop(
                "Only your best card in each suit counts: 21 for a seven, 18 for a six, 16 for an"
                " ace, and just 10 for a picture card."
            ),
            gettext_noop(
                "Three sevens nearly always win. With two each, the sixes decide, but only those"
                " of the suits in which you have no seven."
            ),
            gettext_noop(
                "So when you can choose between two cards, take the one in your weakest suit. A"
                " six beside your own seven adds nothing, except that your opponent cannot have it."
            ),
        ),
    ),
    Strategy(
        "spariglio",
        gettext_noop("The spariglio"),
        (
            gettext_noop(
                "Each value comes four times. As long as cards take only their twins they leave in"
                " pairs, and the deal's last card, which is the dealer's, always finds one."
            ),
            gettext_noop(
                "Taking a sum breaks the pairs. After a 7 takes a 3 and a 4, an odd number of each"
                " is left: they are sparigliate."
            ),
            gettext_noop(
                "The dealer wants pairs, to make the last capture and collect what is left. The"
                " other player wants to break them. Remember the odd values, and you will know the"
                " last hand."
            ),
        ),
    ),
)
