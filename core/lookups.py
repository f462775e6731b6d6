"""Fetch a row by its key, without building the query anew.

Every move fetches a user and a match, and the ORM takes several times longer to build such a
query than the database takes to answer it.
"""

from functools import cache
from typing import TypeVar

from django.db import connection
from django.db.models import Model

_M = TypeVar("_M", bound=Model)


def by_key(model: type[_M], key: int | str, *, lock: bool = False) -> _M | None:
    """With `lock`, the row is held until the transaction ends. SQLite's transactions hold all."""
    return next(iter(model._default_manager.raw(_select(model, lock), [key])), None)


@cache
def _select(model: type[Model], lock: bool) -> str:
    quote = connection.ops.quote_name
    table, key = quote(model._meta.db_table), quote(str(model._meta.pk.column))
    locking = " FOR NO KEY UPDATE" if lock and connection.vendor == "postgresql" else ""
    return f"SELECT * FROM {table} WHERE {key} = %s{locking}"
