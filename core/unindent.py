"""A template loader that drops indentation once, so that no page or frame carries it.

White space is shortened and never removed, so a page looks as it would with its indentation.
"""

import re

from django.template import Origin
from django.template.loaders import filesystem

# Text whose white space counts. An untrimmed blocktranslate is looked up exactly as written.
_VERBATIM = re.compile(
    r"(<pre\b.*?</pre>|<textarea\b.*?</textarea>|<script\b.*?</script>"
    r"|{% blocktranslate\b(?![^%]*\btrimmed\b).*?{% endblocktranslate %})",
    re.DOTALL,
)
_LINE_BREAK = re.compile(r"[ \t]*\n[ \t\n]*")
_START_TAG = re.compile(r"<[a-z](?:{%.*?%}|[^<>])*+>")


def unindent(source: str) -> str:
    """Drop indentation and empty lines, and put each start tag on one line."""
    parts = _VERBATIM.split(source)
    for index in range(0, len(parts), 2):
        lines = _LINE_BREAK.sub("\n", parts[index])
        parts[index] = _START_TAG.sub(lambda tag: tag[0].replace("\n", " "), lines)
    return "".join(parts)


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        return unindent(source) if origin.name.endswith(".html") else source
