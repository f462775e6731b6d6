from playwright.sync_api import expect

from tests.support.browsers import assert_accessible, phone, press


def test_a_deal_of_cirulla_with_one_thumb_and_a_reload(visit):
    page = visit("/pad/?preset=cirulla", device=phone(320, 640), locale="it")
    expect(page.locator(".preset-picker [aria-current]")).to_have_text("Cirulla")
    for preset in page.locator(".preset-picker a").all():
        box = preset.bounding_box()
        assert box["x"] + box["width"] <= 320
    press(page, "#new-pad .primary")
    for point in ("carte", "denari", "settebello", "primiera"):
        press(page, f"label:has([name={point}][value='0'])")
    for step, run in ((1, "3"), (-1, "0"), (1, "3"), (1, "4")):
        press(page, f".stepper:has([name=napula0]) [data-step='{step}']")
        expect(page.locator("[name=napula0]")).to_have_value(run)
    page.reload()
    assert_accessible(page)
    press(page, ".pad-form .primary")
    expect(page.locator(".pad-scores dd")).to_have_text(["8", "0"])
