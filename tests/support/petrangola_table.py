"""Plays Petrangola in a browser, as a person would."""

from tests.support.browsers import press

MY_TURN = "#controls:not([data-sending]) :is(#foot:has(#keeps) #done, #dealer-knocks)"


def slot(card):
    return f"#play .slot:has([data-card='{card}'])"


def cards_in(page, area):
    return page.locator(f"{area} .card").evaluate_all("all => all.map(c => c.dataset.card)")


def play_turn(page):
    """Waits for my turn and makes one legal move: a swap at first, and a knock after that.

    Returns once the table shows the move.
    """
    page.wait_for_selector(MY_TURN, state="attached")
    if page.locator("#close-showdown").is_visible():
        press(page, "#close-showdown")
    version = page.get_attribute("#table", "data-version")
    first_lap = (
        int(page.get_attribute("#petrangola", "data-moves")) <= page.locator(".place").count()
    )
    if page.locator("#dealer-knocks").count():
        press(page, "#dealer-knocks")
    elif first_lap and not page.locator("#prompt.advised").count():
        for selector in ("#table-1", "#hand-1", "#hand-2", "#done"):
            press(page, selector)
    else:
        press(page, "#done")
    page.wait_for_selector(f"#table:not([data-version='{version}'])")
