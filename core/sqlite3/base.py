"""Writers take turns.

SQLite lets a waiting writer sleep and try again, at ever longer intervals. In a busy server the
newcomers keep overtaking it, until it gives up. So the threads of a process queue here first, and
SQLite's waiting is left for other processes.
"""

import threading
from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

_queues: dict[str, threading.Lock] = {}


class DatabaseWrapper(base.DatabaseWrapper):
    _turn: "threading.Lock | None" = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._in_turn)

    def _in_turn(self, execute: Callable[..., Any], sql: str, *details: Any) -> Any:
        if not self._turn and not sql.startswith("SELECT"):
            queue = _queues.setdefault(str(self.settings_dict["NAME"]), threading.Lock())
            if not queue.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
                raise OperationalError("database is locked")
            self._turn = queue
        try:
            return execute(sql, *details)
        finally:
            if self._turn and not self.connection.in_transaction:
                self._pass_turn()

    def _pass_turn(self) -> None:
        if turn := self._turn:
            self._turn = None
            turn.release()

    def commit(self) -> None:
        # After a commit that fails, Django rolls back.
        super().commit()
        self._pass_turn()

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self._pass_turn()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._pass_turn()
