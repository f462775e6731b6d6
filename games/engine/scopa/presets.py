"""The built-in ways to play Scopa. Records name them, so a slug never changes its meaning."""

from games.engine.messages import gettext_noop
from games.engine.options import BuiltinPreset

PRESETS = (
    BuiltinPreset("scopa", "Scopa", gettext_noop("The classic game."), {}),
    BuiltinPreset(
        "asso-piglia-tutto",
        "Asso Piglia Tutto",
        gettext_noop("The one that children learn first: only the number of cards counts."),
        {
            "carte": "each",
            "denari": False,
            "settebello": False,
            "primiera": False,
            "scopa": False,
            "asso": "piglia_tutto",
            "single_captures": True,
            "target": 51,
        },
    ),
    BuiltinPreset(
        "scopa-d-assi",
        "Scopa d'Assi",
        gettext_noop("Classic points, but beware of the aces."),
        {"asso": "piglia_tutto"},
    ),
    BuiltinPreset(
        "sbarazzino",
        "Sbarazzino",
        gettext_noop("Quick and high-scoring, with sweeping aces and declared hands."),
        {"rebello": True, "asso": "sbarazzino", "accuse": "auto", "target": 31},
    ),
    BuiltinPreset(
        "napula",
        "Napula",
        gettext_noop("A fight for the low coins."),
        {"napula": "napoleone", "target": 21},
    ),
    BuiltinPreset(
        "scopone", "Scopone", gettext_noop("Partners, and a good memory."), {"deal": "scopone"}
    ),
    BuiltinPreset(
        "scopone-scientifico",
        "Scopone scientifico",
        gettext_noop("The purest test: every card is in somebody's hand."),
        {"deal": "scientifico", "target": 21},
    ),
    BuiltinPreset(
        "scopa-a-15",
        "Scopa a 15",
        gettext_noop("Classic points, but every capture must add up to fifteen."),
        {"capture": "fifteen"},
    ),
    BuiltinPreset(
        "escoba",
        "Escoba",
        gettext_noop("The Spanish way: fifteens, and a point for the sevens."),
        {
            "capture": "fifteen",
            "opening_bonus": "escoba",
            "primiera": False,
            "sette": "most",
            "target": 21,
        },
    ),
    BuiltinPreset(
        "cirulla",
        "Cirulla",
        gettext_noop("Genoa's game: fifteens, sweeping aces, a wild seven and big bonuses."),
        {
            "capture": "both",
            "asso": "sbarazzino",
            "accuse": "auto",
            "accuse_scale": "cirulla",
            "opening_bonus": "cirulla",
            "grande": True,
            "napula": "piccola",
            "target": 51,
        },
    ),
)
