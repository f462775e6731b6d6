"""Fetch a row by its key, with a query that is compiled only once.

Every move fetches a session, a user and a match, and the ORM takes several times longer to build
such a query than the database takes to answer it.
"""

import threading
from collections.abc import Callable
from typing import TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model

_M = TypeVar("_M", bound=Model)
# A compiled query belongs to a connection, and so to a thread, and must not outlive it.
_this_thread = threading.local()


def by_key(model: type[_M], key: int | str, *, lock: bool = False) -> _M | None:
    """With `lock`, the row is held until the transaction ends. SQLite's transactions hold all."""
    compiled = vars(_this_thread).setdefault("compiled", {})
    query = connections[DEFAULT_DB_ALIAS], model, lock
    if query not in compiled:
        compiled[query] = _compile(*query)
    row: _M | None = compiled[query](key)
    return row


def _compile(
    connection: BaseDatabaseWrapper, model: type[Model], lock: bool
) -> Callable[[int | str], Model | None]:
    compiler = model._base_manager.filter(pk=0).order_by().query.get_compiler(connection=connection)
    sql, _parameters = compiler.as_sql()
    if lock and connection.features.has_select_for_update:
        sql += f" {connection.ops.for_update_sql(no_key=True)}"
    columns = [column for column, _sql, _alias in compiler.select]
    names, converters = [c.target.attname for c in columns], compiler.get_converters(columns)

    def fetch(key: int | str) -> Model | None:
        with connection.cursor() as cursor:
            cursor.execute(sql, [key])
            rows = compiler.apply_converters(cursor.fetchall(), converters)
        return next((model.from_db(connection.alias, names, row) for row in rows), None)

    return fetch
