"""A first visit on slow 4G with a quarter of the processor: to a first card, and five turns.

`--code` may name a checkout of an earlier release, to compare with.
"""

import argparse
import shutil
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.support import scratch_folder
from tests.support.servers import ROOT, Server

SLOW_4G = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 93_750,
}
TURNS = 5
PAUSE_MS = 700  # a quicker tap would be ignored as half of a double one
SETTLE_MS = 3000  # Chromium's own window keeps both cores busy for a while after it opens
_MY_PLAYS = """() => [...document.querySelectorAll("#hand:not(:has(.gone)) .held[data-plays]")]
  .map((card) => card.dataset.plays).join(" ")"""
_NOTE_LONG_TASKS = """window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((t) => t.duration)))
    .observe({ type: "longtask" });"""


def _tap(page: Page, selector: str, *, in_corner: bool = False) -> None:
    """By position, since Playwright's own checks would count among the page's tasks."""
    box = page.evaluate("(it) => document.querySelector(it).getBoundingClientRect()", selector)
    across, down = (14, 14) if in_corner else (box["width"] / 2, box["height"] / 2)
    page.touchscreen.tap(box["x"] + across, box["y"] + down)
    page.wait_for_timeout(PAUSE_MS)


def long_tasks_in_play(page: Page) -> list[float]:
    """The milliseconds of each task over 50, from my first turn until my sixth."""
    page.wait_for_function(_MY_PLAYS, polling=250)
    page.wait_for_timeout(3 * PAUSE_MS)
    page.evaluate(_NOTE_LONG_TASKS)
    for _ in range(TURNS):
        page.wait_for_timeout(PAUSE_MS)
        card, _colon, takes = max(page.evaluate(_MY_PLAYS).split(), key=len).partition(":")
        _tap(page, f"#held-{card}")
        if page.evaluate("document.querySelector('.lifted:not(.gone)') !== null"):
            for target in [f"#laid-{taken}" for taken in takes.split("+") if taken] or ["#felt"]:
                _tap(page, target, in_corner=not takes)
        page.wait_for_function(f"() => !document.getElementById('held-{card}')", polling=250)
        page.wait_for_function(_MY_PLAYS, polling=250)
    return list(page.evaluate("longTasks"))


def first_visit(browser: Browser, url: str, *, verbose: bool) -> tuple[float, ...]:
    """The seconds and requests to a first card; then the longest task, and how many were long."""
    phone = browser.new_context(
        viewport={"width": 390, "height": 844}, is_mobile=True, has_touch=True
    )
    with phone:
        page = phone.new_page()
        page.wait_for_timeout(SETTLE_MS)
        tools, requests = phone.new_cdp_session(page), list[str]()
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", SLOW_4G)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        start = time.perf_counter()
        page.on(
            "requestfinished",
            lambda sent: requests.append(
                f"{time.perf_counter() - start:.2f} {sent.url[len(url) :][:80]}"
            ),
        )
        page.goto(url)
        page.evaluate("""document.querySelector('form[action="/matches/"] button').click()""")
        page.wait_for_selector("#table [data-card]", state="attached")
        seconds, made = time.perf_counter() - start, list(requests)
        tasks = long_tasks_in_play(page)
    if verbose:
        print(*made, sep="\n")
    return seconds, len(made), max(tasks, default=0), len(tasks)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.phone", description=__doc__)
    parser.add_argument("--code", type=Path, default=ROOT)
    parser.add_argument("--visits", type=int, default=5)
    parser.add_argument("--verbose", action="store_true", help="list the requests")
    args = parser.parse_args()
    server = Server(scratch_folder(), PYTHONPATH=str(args.code))
    server.folder = args.code
    with server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        visits = [
            first_visit(browser, server.url, verbose=args.verbose) for _ in range(args.visits)
        ]
    seconds, requests, longest, long = map(median, zip(*visits, strict=True))
    print(f"A first card after {seconds:.2f} s and {requests:.0f} requests")
    print(f"In {TURNS} turns, {long:.0f} tasks took over 50 ms, and the longest {longest:.0f} ms")


if __name__ == "__main__":
    main()
