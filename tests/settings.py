"""The settings of the test run itself, in a data folder of its own."""

import atexit
import os
import shutil
import tempfile

os.environ["CIRCOLO_DATA_DIR"] = tempfile.mkdtemp(prefix="circolo-tests-")
atexit.register(shutil.rmtree, os.environ["CIRCOLO_DATA_DIR"], ignore_errors=True)

from config.settings import DATA_DIR, DATABASES
from tests.server_settings import *  # noqa: F403

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, so that threads meet the same locks as they do in the product.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
