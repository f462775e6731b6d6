from games.engine import load_rules, preset_rules
from games.presets.describing import describe, describe_briefly


def test_each_rule_in_force_has_its_sentence():
    assert describe(load_rules("petrangola", {"deck": 40, "lives": 5})) == [
        "Played with 40 cards.",
        "Lives at the start: 5.",
    ]


def test_the_brief_form_says_only_what_is_added_to_the_classic_game():
    assert describe_briefly(preset_rules("scopone")) == [
        "Four players, nine cards each, four on the table."
    ]


def test_the_brief_form_says_everything_once_a_classic_point_is_dropped():
    rules = load_rules("scopa", {"denari": False, "rebello": True})
    assert describe_briefly(rules) == describe(rules)
