"""Fetch a row by its key, with SQL that is built only once.

Every move fetches a session, a user and a match, and the ORM takes several times longer to build
such a query than the database takes to answer it.
"""

from functools import cache
from typing import TypeVar

from django.db import connection
from django.db.models import Model

_M = TypeVar("_M", bound=Model)


def by_key(model: type[_M], key: int | str, *, lock: bool = False) -> _M | None:
    """With `lock`, the row is held until the transaction ends. SQLite's transactions hold all."""
    return next(iter(model._base_manager.raw(_select(model, lock), [key])), None)


@cache
def _select(model: type[Model], lock: bool) -> str:
    sql, _parameters = model._base_manager.filter(pk=0).order_by().query.sql_with_params()
    if lock and connection.features.has_select_for_update:
        return f"{sql} {connection.ops.for_update_sql(no_key=True)}"
    return sql
