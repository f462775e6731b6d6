"""Remake the README's pictures: `python -m art.screenshots`."""

import base64
from pathlib import Path
from typing import TYPE_CHECKING, Any

from playwright.sync_api import Browser

from art.rendering import chromium, save_webp
from benchmarks.support import start_django
from tests.support.servers import Server

if TYPE_CHECKING:
    from art.positions import Pose

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
SIZE = (1600, 820)
QUALITY = 82
LAPTOP: dict[str, Any] = {"viewport": {"width": 1200, "height": 750}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 800},
    "has_touch": True,
    "is_mobile": True,
}
SIDE_BY_SIDE = """
<style>
  body {{ display: flex; height: 100vh; align-items: center; justify-content: space-evenly;
    background: #f4ecd9 }}
  img {{ height: 704px; border: 11px solid #191a1c; border-radius: 22px;
    box-shadow: 0 14px 30px #3a2a0850 }}
  img + img {{ border-radius: 32px }}
</style>
<img src="data:image/png;base64,{}"><img src="data:image/png;base64,{}">
"""


def photograph(browser: Browser, url: str, pose: "Pose", device: dict[str, Any]) -> str:
    with browser.new_context(locale="en", device_scale_factor=2, **device) as context:
        for name, value in pose.cookies.items():
            context.add_cookies([{"name": name, "value": value, "url": url}])
        page = context.new_page()
        page.goto(url + pose.path, wait_until="networkidle")
        for selector in pose.presses:
            page.wait_for_timeout(700)  # a quicker press would be ignored
            page.click(selector)
        page.mouse.move(0, 0)
        return base64.b64encode(page.screenshot(animations="disabled")).decode()


def main() -> None:
    folder = start_django()
    from art.positions import poses

    posed = poses()
    with Server(folder) as server, chromium() as browser:
        for game, pose in posed.items():
            shots = [photograph(browser, server.url, pose, device) for device in (LAPTOP, PHONE)]
            path = PICTURES / f"{game}.webp"
            save_webp(browser, SIDE_BY_SIDE.format(*shots), SIZE, path, QUALITY)
            print(f"{path.name}: {path.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
