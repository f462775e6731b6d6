"""System checks that explain a bad setting."""

import os
from typing import Any

from django.conf import settings
from django.core.checks import CheckMessage, Error, Warning


def check_settings(**kwargs: Any) -> list[CheckMessage]:
    found: list[CheckMessage] = []
    folder = settings.DATA_DIR
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        hint = "Set CIRCOLO_DATA_DIR to a folder that this user may write to."
        found.append(Error(f"The data folder {folder} cannot be written.", hint, id="circolo.E001"))
    if settings.REDIS_URL and not os.environ.get("CIRCOLO_SECRET_KEY"):
        message = "REDIS_URL is set, but CIRCOLO_SECRET_KEY is not."
        hint = "Processes that do not share a data folder need one key, or logins fail at random."
        found.append(Warning(message, hint, id="circolo.W001"))
    return found
