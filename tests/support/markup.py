"""Compare a page's HTML whatever its line breaks."""

import re


def one_line(html):
    """A line break beside a tag is dropped, and any other becomes a space."""
    return re.sub(r"\s*\n\s*", " ", re.sub(r"(?<=>)\s*\n\s*|\s*\n\s*(?=<)", "", html))
