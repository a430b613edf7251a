"""Numbered migrations. The file's `user_version` is the number of the last one applied."""

import sqlite3
from pathlib import Path

_MIGRATIONS = Path(__file__).with_name("migrations")


class UnusableDatabaseError(Exception):
    """The file cannot be opened by this version. The message says what to do."""


def migrate(connection: sqlite3.Connection) -> None:
    """Apply each missing migration, whole or not at all."""
    scripts = {int(path.name[:4]): path for path in sorted(_MIGRATIONS.glob("*.sql"))}
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > max(scripts):
        raise UnusableDatabaseError("The database was written by a newer Codebreaker. Upgrade to open it.")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = NORMAL")
    for number, path in scripts.items():
        if number > version:
            script = path.read_text(encoding="utf-8")
            connection.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT;")
