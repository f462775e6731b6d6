"""Putting words together in the reader's language."""

from collections.abc import Iterable

from django.utils.translation import gettext


def listed(words: Iterable[str]) -> str:
    """As it is spoken: "a, b and c"."""
    *others, last = [*words] or [""]
    if not others:
        return last
    return gettext("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last}
