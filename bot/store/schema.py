"""Numbered migrations. The file's `user_version` is the number of the last one applied."""

import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path

MIGRATIONS = Path(__file__).with_name("migrations")


def _scripts() -> dict[int, Path]:
    return {int(path.name[:4]): path for path in sorted(MIGRATIONS.glob("*.sql"))}


def latest_version() -> int:
    return max(_scripts())


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(connection: sqlite3.Connection, back_up: Callable[[], object]) -> None:
    """Apply all the missing migrations or none, calling `back_up` first if there is anything to lose.

    Foreign keys must be off, since rebuilding a table would otherwise delete the rows that refer to it.
    """
    with connection:
        # The version is read under the lock, as another process may be starting too.
        connection.execute("BEGIN IMMEDIATE")
        version = version_of(connection)
        missing = [path for number, path in _scripts().items() if number > version]
        if not missing:
            return
        if version:
            back_up()
        for path in missing:
            for statement in _statements(path.read_text(encoding="utf-8")):
                connection.execute(statement)
        if connection.execute("PRAGMA foreign_key_check").fetchone():
            raise sqlite3.IntegrityError("a migration left rows that refer to nothing")
        connection.execute(f"PRAGMA user_version = {latest_version()}")


def _statements(script: str) -> Iterator[str]:
    """One at a time, because `executescript` would commit the open transaction."""
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
