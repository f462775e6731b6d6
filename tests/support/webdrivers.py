"""WebKit and Firefox, driven through Selenium. Each skips the test where it is not installed."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(
        f"{names[0]} is not installed"
    )


@contextmanager
def _display():
    command = [
        _program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x900x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit():
    driver = _program("WebKitWebDriver")
    browsers = sorted(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _program(*map(str, browsers or ["MiniBrowser"]))
    options.add_argument("--automation")
    with _display() as display:
        service = webdriver.WebKitGTKService(driver, env={**os.environ, "DISPLAY": display})
        with webdriver.WebKitGTK(options=options, service=service) as browser:
            yield browser


@contextmanager
def firefox():
    service = webdriver.FirefoxService(_program("geckodriver"))
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options=options, service=service) as browser:
        yield browser
