"""Django's database sessions, which take a mangled cookie for none."""

from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        # PostgreSQL would take a NUL in the cookie for an error.
        super().__init__(session_key if session_key and session_key.isalnum() else None)
