"""Checks that a table, or the dialog over it, is all in sight on the smallest screens."""

import os
from pathlib import Path

# Phones less the browser's own bars.
TINY_SCREENS = [(320, 568), (360, 512), (568, 320), (640, 280)]
IN_SIGHT = Path(__file__).with_name("in_sight.js").read_text().rstrip(";\n")
SETTLE = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  document.getAnimations().forEach((animation) => animation.cancel());
}"""


def faults_on_tiny_screens(page, name):
    """By `name` and size. Pictures are saved if CIRCOLO_SCREENSHOTS names a folder."""
    faults = {}
    for width, height in TINY_SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SETTLE)
        if folder := os.environ.get("CIRCOLO_SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{name}-{width}x{height}.png"))
        if found := page.evaluate(IN_SIGHT):
            faults[f"{name} {width}x{height}"] = found
    return faults


def assert_none(faults):
    assert not faults, "\n".join(f"{where}: {'; '.join(found)}" for where, found in faults.items())


def assert_pill_is_under_the_bar(page):
    """Shows "Your turn at another table" for a moment, to see where it lies."""
    gap = page.evaluate(
        """() => {
          const pill = document.getElementById("next-turn");
          pill.hidden = false;
          const { top } = pill.getBoundingClientRect();
          pill.hidden = true;
          return top - document.getElementById("bar").getBoundingClientRect().bottom;
        }"""
    )
    assert gap >= 0
