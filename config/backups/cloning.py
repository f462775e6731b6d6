"""Copy a whole database between SQLite and PostgreSQL, at whichever migration it stands."""

from itertools import islice

from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

_BATCH = 1000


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
    # Plain inserts, because saving a model would stamp its automatic dates anew.
    fields = model._meta.concrete_fields
    quote = target.ops.quote_name
    insert = "INSERT INTO {} ({}) VALUES ({})".format(
        quote(model._meta.db_table),
        ", ".join(quote(str(field.column)) for field in fields),
        ", ".join(["%s"] * len(fields)),
    )
    stored = model._base_manager.using(source.alias).order_by()
    rows = stored.values_list(*(field.attname for field in fields)).iterator(_BATCH)
    with target.cursor() as cursor:
        while batch := list(islice(rows, _BATCH)):
            values = [
                [f.get_db_prep_save(value, target) for f, value in zip(fields, row, strict=True)]
                for row in batch
            ]
            cursor.executemany(insert, values)
