"""Copies of the whole database, made and put back by its own tools."""

import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, connections, transaction

from wardrobe.errors import InputError


def dump(path: Path) -> None:
    """Write one consistent moment of the database, without holding up its writers."""
    if connection.vendor == "sqlite":
        connection.cursor().execute("VACUUM INTO %s", [str(path)])
    else:
        _postgres_tool("pg_dump", "--format=custom", f"--file={path}")


def load(path: Path, vendor: str) -> None:
    """Replace the database with a dump, whole or not at all."""
    if vendor == "sqlite":
        _check_sqlite(path)
        if connection.vendor == "sqlite":
            connection.ensure_connection()
            with closing(sqlite3.connect(path)) as source:
                source.backup(connection.connection)
        else:
            _copy_into_postgres(path)
    elif connection.vendor == "postgresql":
        _restore_postgres(path)
    else:
        raise InputError("This backup is of a PostgreSQL database. Set DATABASE_URL to restore it.")


def _check_sqlite(path: Path) -> None:
    try:
        with closing(sqlite3.connect(path)) as database:
            verdict = database.execute("PRAGMA quick_check").fetchone()[0]
            database.execute("SELECT 1 FROM django_migrations")
    except sqlite3.Error as error:
        verdict = str(error)
    if verdict != "ok":
        raise InputError(f"The backup’s database is damaged: {verdict}")


def _restore_postgres(path: Path) -> None:
    script = path.with_suffix(".sql")
    _postgres_tool("pg_restore", "--no-owner", "--no-privileges", f"--file={script}", str(path))
    # pg_restore's own --clean would leave the tables of a later release behind.
    drops = [f"--command=DROP TABLE {connection.ops.quote_name(name)} CASCADE" for name in _tables()]
    _postgres_tool("psql", "--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1", *drops, f"--file={script}")


def _tables() -> list[str]:
    return connection.introspection.table_names()


def _copy_into_postgres(path: Path) -> None:
    """Bring both databases to this release's schema, then copy every row as it stands."""
    connections.settings["backup"] = connections.configure_settings({"default": settings.SQLITE | {"NAME": path}})[
        "default"
    ]
    for alias in ("backup", "default"):
        call_command("migrate", database=alias, interactive=False, verbosity=0)
    models = [
        model for model in apps.get_models(include_auto_created=True) if model._meta.managed and not model._meta.proxy
    ]
    quote = connection.ops.quote_name
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(f"TRUNCATE {', '.join(quote(model._meta.db_table) for model in models)}")
        for model in models:
            fields = [field for field in model._meta.local_concrete_fields if not field.generated]
            columns = ", ".join(quote(str(field.column)) for field in fields)
            rows = model._base_manager.using("backup").order_by().values_list(*(field.attname for field in fields))
            with cursor.copy(f"COPY {quote(model._meta.db_table)} ({columns}) FROM STDIN") as copy:
                for row in rows.iterator():
                    copy.write_row(
                        [field.get_db_prep_save(value, connection) for field, value in zip(fields, row, strict=True)]
                    )
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _postgres_tool(program: str, *arguments: str) -> None:
    database = connection.settings_dict
    # In the environment, the password stays out of the process list.
    login = {"PGDATABASE": "NAME", "PGUSER": "USER", "PGPASSWORD": "PASSWORD", "PGHOST": "HOST", "PGPORT": "PORT"}
    environment = {name: str(database[key]) for name, key in login.items() if database[key]}
    environment |= {f"PG{name.upper()}": str(value) for name, value in database["OPTIONS"].items()}
    try:
        done = subprocess.run([program, *arguments], env=os.environ | environment, capture_output=True, text=True)
    except FileNotFoundError:
        raise InputError(f"{program} is not on PATH. Install PostgreSQL’s client programs.") from None
    if done.returncode:
        raise InputError(f"{program} failed: {done.stderr.strip()}")
