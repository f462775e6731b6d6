"""The product's settings, real password hashing included. No computer plays, so none compiles."""

from config.settings import *  # noqa: F403

WARM_SEARCH = False
