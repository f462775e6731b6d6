"""What the form for a rule set sends."""

from games.engine import preset_rules
from games.engine.options import spell_value


def filled(base="scopa", **changes):
    rules = preset_rules(base)
    values = {key: spell_value(value) for key, value in rules.as_dict().items()}
    return {"name": "Nonna", "seats": rules.usual_seats(), **values, **changes}
