"""The short code by which a waiting table is found."""

import secrets

from games.matches.models import Match

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # without those that look like another
CODE_LENGTH = 5


def table_with_code(typed: str) -> Match | None:
    """Case, spaces and dashes do not matter."""
    code = "".join(typed.replace("-", " ").split()).upper()
    if len(code) != CODE_LENGTH or not set(code) <= set(CODE_LETTERS):
        return None
    return Match.objects.filter(code=code).first()


def free_code() -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _letter in range(CODE_LENGTH))
        if not Match.objects.filter(code=code).exists():
            return code
