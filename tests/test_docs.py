"""The docs' examples run, and their links lead somewhere."""

import json
import re

import pytest

from games.engine import GAMES, Record, replay
from tests.support.servers import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def block(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_python_example_plays_a_deal():
    names = {}
    exec(block("interfaces.md", "python"), names)
    assert len(names["moves"]) == 36


def test_the_example_record_is_a_whole_match():
    record = Record.from_dict(json.loads(block("interfaces.md", "json")))
    assert replay(record)["winners"] == [1]


def test_every_option_and_preset_is_documented():
    text = (ROOT / "docs/rules.md").read_text(encoding="utf-8")
    for game in GAMES.values():
        for name in (*game.options(), *(preset.slug for preset in game.presets)):
            assert f"`{name}`" in text


def test_every_setting_is_documented():
    source = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("config/*.py"))
    text = (ROOT / "docs/deployment.md").read_text(encoding="utf-8")
    assert set(re.findall(r"CIRCOLO_\w+", source)) == set(re.findall(r"CIRCOLO_\w+", text))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor
