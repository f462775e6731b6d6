"""A rule set in plain words, in the reader's language."""

from django.utils.translation import gettext, ngettext

from games.engine import Rules


def describe(rules: Rules) -> list[str]:
    """One sentence for each rule in force."""
    return list(_sentences(rules).values())


def describe_briefly(rules: Rules) -> list[str]:
    """What sets these rules apart from the classic game, where that tells the whole story."""
    own, classic = _sentences(rules), _sentences(type(rules)())
    added = [sentence for key, sentence in own.items() if sentence != classic.get(key)]
    said = own.keys() | rules.reworded().keys()
    return added if added and classic.keys() <= said else list(own.values())


def describe_adjustments(rules: Rules) -> list[str]:
    """What a preset's name does not tell: the rules that may be adjusted on any preset."""
    return [said for key, said in _sentences(rules).items() if rules.options()[key].adjustable]


def full_title(preset_name: str, rules: Rules) -> str:
    """For a list of matches: it marks rules of no preset, and a switch such as "a perdere"."""
    classic = type(rules)()
    marks = [
        gettext(option.label)
        for key, option in rules.options().items()
        if option.adjustable and getattr(rules, key) is True and not getattr(classic, key)
    ]
    if deals := rules.fixed_deals():
        marks.append(ngettext("%(count)d deal", "%(count)d deals", deals) % {"count": deals})
    if not preset_name:
        marks.append(gettext("Custom rules"))
    title = preset_name or rules.title
    return f"{title} ({', '.join(marks)})" if marks else title


def _sentences(rules: Rules) -> dict[str, str]:
    sentences, reworded = {}, rules.reworded()
    for key, option in rules.options().items():
        value = getattr(rules, key)
        choice = option.choice(value)
        if says := reworded.get(key, choice.says if choice else option.says):
            sentences[key] = gettext(says) if choice else gettext(says) % {"value": value}
    return sentences
