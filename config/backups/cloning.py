"""Copy a whole database between SQLite and PostgreSQL, at whichever migration it stands."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import (
    BooleanField,
    CharField,
    FloatField,
    IntegerField,
    JSONField,
    Model,
    TextField,
)

from core.lookups import converters_of

_VALUES_AT_ONCE = 30_000
"""SQLite takes up to 32,766 in a statement."""
_ALIKE = (BooleanField, CharField, FloatField, IntegerField, JSONField, TextField)


def clone(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Replace all that `target` holds, in one transaction, with one moment of `source`."""
    with transaction.atomic(using=source.alias):
        if source.vendor == "postgresql":
            with source.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        models = _models_of(source)
        with target.schema_editor() as editor:
            for model in _models_of(target):
                editor.delete_model(model)
            for model in models:
                editor.create_model(model)
            links = [f.remote_field.through for m in models for f in m._meta.local_many_to_many]
            tables = [*models, *(link for link in links if link and link._meta.auto_created)]
            for model in tables:
                _copy_rows(model, source, target)
            for statement in target.ops.sequence_reset_sql(no_style(), tables):
                editor.execute(statement, None)


def _models_of(connection: BaseDatabaseWrapper) -> list[type[Model]]:
    """The tables as this database has them, which may be behind the code's."""
    if not MigrationRecorder(connection).has_table():
        return []
    loader = MigrationLoader(connection)
    if set(loader.applied_migrations) - set(loader.disk_migrations):
        raise CommandError(
            "The database was made by a newer Circolo, whose tables this one does not know. "
            "To go back to this version, restore its backup into an empty database."
        )
    applied = [node for node in loader.applied_migrations if node in loader.graph.nodes]
    models = loader.project_state(applied).apps.get_models()
    return [MigrationRecorder.Migration, *(m for m in models if not m._meta.proxy)]


def _copy_rows(
    model: type[Model], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper
) -> None:
    # Plain rows, because saving a model would stamp its automatic dates anew.
    fields, quote = model._meta.concrete_fields, target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    table = f"{quote(model._meta.db_table)} ({columns})"
    batches = _batches_for(target, model, source)
    with target.cursor() as cursor, target.wrap_database_errors:
        if target.vendor == "postgresql":
            with cursor.copy(f"COPY {table} FROM STDIN") as copy:
                for row in chain.from_iterable(batches):
                    copy.write_row(row)
        else:
            marks = f"({', '.join('?' * len(fields))})"
            for rows in batches:
                insert = f"INSERT INTO {table} VALUES {', '.join([marks] * len(rows))}"
                target.connection.execute(insert, list(chain.from_iterable(rows)))


def _batches_for(
    target: BaseDatabaseWrapper, model: type[Model], source: BaseDatabaseWrapper
) -> Iterator[list[Any]]:
    """Most rows are moves and deals, which pass as they are read, with no work for Python."""
    fields, table = model._meta.concrete_fields, model._meta.db_table
    columns = ", ".join(_as_read(field, source) for field in fields)
    unlike = {n: field for n, field in enumerate(fields) if not _is_alike(field)}
    converters = [each for each in converters_of(model, source) if each[0] in unlike]

    def converted(row: Sequence[Any]) -> list[Any]:
        values = list(row)
        for n, convert, column in converters:
            values[n] = convert(values[n], column, source)
        for n, field in unlike.items():
            values[n] = field.get_db_prep_save(values[n], target)
        return values

    with source.chunked_cursor() as cursor:
        cursor.execute(f"SELECT {columns} FROM {source.ops.quote_name(table)}")
        while rows := cursor.fetchmany(_VALUES_AT_ONCE // len(fields)):
            yield list(map(converted, rows)) if unlike else rows


def _as_read(field: Any, source: BaseDatabaseWrapper) -> str:
    """Both databases take a truth value as a number, and JSON as text."""
    column = source.ops.quote_name(field.column)
    if isinstance(field, BooleanField):
        return f"CAST({column} AS integer)"
    return f"CAST({column} AS text)" if isinstance(field, JSONField) else column


def _is_alike(field: Any) -> bool:
    return _is_alike(field.target_field) if field.is_relation else isinstance(field, _ALIKE)
