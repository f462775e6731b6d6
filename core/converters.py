"""`<token:name>` in a route: an id that cannot be guessed."""

from django.urls.converters import StringConverter


class Token(StringConverter):
    regex = "[0-9a-f]{24}"
