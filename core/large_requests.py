"""A ticket in a form's address lets it send more than other requests may.

The server must decide before it has read the request, and so before it knows who sends it.
"""

from django.core import signing

MOST_MB = 60
SECONDS = 900
"""For such a request to arrive whole."""
_TICKET_SECONDS = 6 * 3600
_NAME = "large"


def ticket() -> str:
    """The whole query string. Put it only on pages for staff."""
    return f"{_NAME}={signing.dumps(MOST_MB, salt=__name__)}"


def has_ticket(address: bytes) -> bool:
    _path, _found, given = address.decode("latin1").partition(f"?{_NAME}=")
    try:
        return bool(given and signing.loads(given, salt=__name__, max_age=_TICKET_SECONDS))
    except signing.BadSignature:
        return False
