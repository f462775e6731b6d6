"""Pictures are drawn and encoded by Chromium, so that making them needs no imaging library."""

import base64
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def save_webp(browser: Browser, html: str, size: tuple[int, int], path: Path, quality: int) -> None:
    with browser.new_page(viewport={"width": size[0], "height": size[1]}) as page:
        page.set_content(f"<!doctype html><style>body {{ margin: 0 }}</style>{html}")
        # Playwright's own screenshots are PNG or JPEG only.
        devtools = page.context.new_cdp_session(page)
        shot = devtools.send("Page.captureScreenshot", {"format": "webp", "quality": quality})
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(base64.b64decode(shot["data"]))
