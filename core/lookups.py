"""Fetch rows by a key, without building the query anew.

Every move fetches a session, a user and a match, and every poll a few rows more. The ORM takes
several times longer to build such a query than the database takes to answer it.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model, QuerySet

_M = TypeVar("_M", bound=Model)
_Id = TypeVar("_Id", bound=int | str | None)
_ANY_ID: Any = 1_999_999_999


def by_key(model: type[_M], key: int | str, *, field: str = "pk", lock: bool = False) -> _M | None:
    """With `lock`, the row is held until the transaction ends. SQLite's transactions hold all."""
    sql, names, converters = _query(model, field, lock)
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.execute(sql, [key])
        if (row := cursor.fetchone()) is None:
            return None
    values = list(row)
    for index, convert, column in converters:
        values[index] = convert(values[index], column, database)
    return model.from_db(DEFAULT_DB_ALIAS, names, values)


def prepared(query: Callable[[_Id], QuerySet[Any, Any]]) -> Callable[[_Id], list[Any]]:
    """Decorates a function from an id to a `values_list`, whose SQL is then made only once.

    The rows come as the database stores them, so ask only for numbers, text and truth values.
    """

    @cache
    def compiled() -> tuple[str, tuple[Any, ...]]:
        return query(_ANY_ID).query.sql_with_params()

    def rows(key: _Id) -> list[Any]:
        sql, values = compiled()
        with connection.cursor() as cursor:
            cursor.execute(sql, [key if str(value) == str(_ANY_ID) else value for value in values])
            return list(cursor.fetchall())

    return rows


def converters_of(model: type[Model], database: Any) -> list[tuple[int, Any, Any]]:
    """What turns each stored value into Python's: its place in a row, a function and its column."""
    columns = (field.get_col(model._meta.db_table) for field in model._meta.concrete_fields)
    return [
        (index, convert, column)
        for index, column in enumerate(columns)
        for convert in database.ops.get_db_converters(column) + column.get_db_converters(database)
    ]


@cache
def _query(
    model: type[Model], field: str, lock: bool
) -> tuple[str, list[str], list[tuple[int, Any, Any]]]:
    """Its SQL, the names of its fields, and their converters."""
    quote, table = connection.ops.quote_name, model._meta.db_table
    fields = model._meta.concrete_fields
    columns = ", ".join(quote(str(field.column)) for field in fields)
    locking = " FOR NO KEY UPDATE" if lock and connection.vendor == "postgresql" else ""
    unique = model._meta.pk if field == "pk" else next(f for f in fields if f.name == field)
    where = f"{quote(str(unique.column))} = %s{locking}"
    sql = f"SELECT {columns} FROM {quote(table)} WHERE {where}"
    return sql, [field.attname for field in fields], converters_of(model, connection)
