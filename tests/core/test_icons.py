import re
from pathlib import Path

import pytest

from core.templatetags.icons import icon, icon_names

TEMPLATES = Path(__file__).parents[2] / "templates"


def test_every_icon_that_a_template_names_is_in_the_sprite():
    named = {
        name
        for template in TEMPLATES.rglob("*.html")
        for name in re.findall(r"""{% icon ["']([\w-]+)["']""", template.read_text("utf-8"))
    }
    assert "user" in named
    assert named <= icon_names()


def test_an_unknown_icon_is_refused_by_name():
    with pytest.raises(ValueError, match="unicorn"):
        icon("unicorn")
