"""The drawn decks as a browser paints them, and the map that they are chosen on."""

import io
from itertools import combinations

import pytest
from django.templatetags.static import static
from PIL import Image
from playwright.sync_api import expect

from games.table.decks import DECKS
from tests.support.browsers import LAPTOP
from tests.support.matches import make_user

NARROW_CARD = 48
NUMERALS = [rank + suit for suit in "DCSB" for rank in "234567"]
BOXES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"

# Copies of a card of the preview, each with another face.
LAY_OUT = """([sprite, height, names, width]) => {
    const model = document.querySelector("#preview [data-card='7D']");
    const sheet = document.getElementById("sheet") ?? document.createElement("div");
    sheet.id = "sheet";
    sheet.style.cssText = "position: fixed; inset: 0 0 auto; z-index: 99; display: flex";
    sheet.style.setProperty("--card-width", `${width}px`);
    sheet.replaceChildren(...names.map((name) => {
        const card = model.cloneNode(true);
        card.querySelector("svg").setAttribute("viewBox", `0 0 200 ${height}`);
        card.querySelector("use").setAttribute("href", `${sprite}#c${name}`);
        card.querySelector("b").style.visibility = "hidden";
        return card;
    }));
    document.body.append(sheet);
}"""
PAINTED = "[...document.querySelectorAll('#sheet use')].every((use) => use.getBBox().width)"


def is_bitten(picture, box, scale):
    """Whether there is ink under the value's inner edges. A frame and an index lie further out."""
    left, top, right, bottom = (
        round(box[side] * scale) for side in ("left", "top", "right", "bottom")
    )
    margin, rounding = round(3.5 * scale), round(3 * scale)
    edges = [
        (left + margin, bottom - scale, right - rounding, bottom),
        (right - scale, top + margin, right, bottom - rounding),
    ]
    return any(min(low for low, _high in picture.crop(edge).getextrema()) < 150 for edge in edges)


@pytest.mark.slow
def test_a_corner_value_never_bites_into_a_pip(visit):
    scale = 3
    page = visit("/settings/", make_user(), {**LAPTOP, "device_scale_factor": scale})
    bitten = []
    for deck in (deck for deck in DECKS.values() if not deck.has_indices):
        page.evaluate(LAY_OUT, [static(deck.sprite), deck.height, NUMERALS, NARROW_CARD])
        page.wait_for_function(f"() => {PAINTED}")
        picture = Image.open(io.BytesIO(page.locator("#sheet").screenshot())).convert("RGB")
        values = page.locator("#sheet b").evaluate_all(BOXES)
        bitten += [
            f"{deck.slug} {name}"
            for name, box in zip(NUMERALS, values, strict=True)
            if is_bitten(picture, box, scale)
        ]
    assert not bitten, ", ".join(bitten)


def overlap(one, other):
    across = one["left"] < other["right"] and other["left"] < one["right"]
    return across and one["top"] < other["bottom"] and other["top"] < one["bottom"]


@pytest.mark.slow
def test_the_decks_stand_apart_on_the_map_of_a_small_phone(visit):
    page = visit("/settings/", make_user(), {"viewport": {"width": 320, "height": 568}})
    page.click("#deck-picker summary")
    labels = page.locator(".deck-map > label")
    expect(labels).to_have_count(len(DECKS))
    boxes = dict(zip(DECKS, labels.evaluate_all(BOXES), strict=True))
    assert [(a, b) for a, b in combinations(boxes, 2) if overlap(boxes[a], boxes[b])] == []
    (edge,) = page.locator(".deck-map").evaluate_all(BOXES)
    for slug, box in boxes.items():
        assert edge["left"] <= box["left"] < box["right"] <= edge["right"], slug
        assert edge["top"] <= box["top"] < box["bottom"] <= edge["bottom"], slug


def test_a_deck_is_chosen_by_keyboard(visit):
    user = make_user()
    page = visit("/settings/", user, LAPTOP)
    page.locator("#deck-picker summary").press("Enter")
    expect(page.get_by_role("radio", name="Napoletane")).to_be_checked()
    page.keyboard.press("Tab")
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.keyboard.press("ArrowDown")
    expect(page.locator("#deck-name")).to_have_text("Piacentine")
    user.refresh_from_db()
    assert user.preferences.deck == "piacentine"


@pytest.mark.slow
def test_choosing_a_picture_fetches_only_the_decks_that_are_opened(visit):
    fetched = "performance.getEntriesByType('resource').map((entry) => entry.name)"
    page = visit("/accounts/page/", make_user(), LAPTOP)
    page.wait_for_load_state("networkidle")
    assert len([url for url in page.evaluate(fetched) if "/decks/" in url]) <= 1
    page.get_by_text("Sarde", exact=True).click()
    expect(page.locator(".pictures use[href*=sarde]")).to_have_count(12)
