"""The SQLite file: connections and transactions."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias, TypeVar

import aiosqlite

from bot.store.schema import migrate

T = TypeVar("T")
Tx: TypeAlias = sqlite3.Connection

# Half of Discord's three seconds, so that a locked database can still be reported in time.
_LOCK_WAIT_SECONDS = 1.5


class _Connection(aiosqlite.Connection):
    """Runs a whole function on aiosqlite's thread.

    A transaction is then one hop instead of one for each statement, and nothing can interleave
    with it or cancel it half done.
    """

    async def run(self, work: Callable[[Tx], T]) -> T:
        result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return result


class Database:
    """One connection that writes and one that reads, so that a long report never delays a move.

    `owns` says which servers this process serves. Timers ask it in SQL, as `owned(server_id)`.
    """

    def __init__(self, path: Path, owns: Callable[[int], bool] = lambda server_id: True) -> None:
        self.path = path
        self._owns = owns
        self._writer = _Connection(self._connect, iter_chunk_size=64)
        self._reader = _Connection(self._connect, iter_chunk_size=64)

    async def open(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            await self._writer
            await self._writer.run(migrate)
            await self._reader
            await self._reader.execute("PRAGMA query_only = ON")
        except BaseException:
            await self.close()
            raise

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    async def write(self, work: Callable[[Tx], T]) -> T:
        """Run `work` and commit. If it raises, nothing is changed."""
        return await self._writer.run(lambda tx: _transact(tx, "BEGIN IMMEDIATE", work))

    async def read(self, work: Callable[[Tx], T]) -> T:
        """Run `work` on one consistent snapshot."""
        return await self._reader.run(lambda tx: _transact(tx, "BEGIN", work))

    def _connect(self) -> Tx:
        connection = sqlite3.connect(self.path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
        connection.row_factory = sqlite3.Row
        connection.create_function("owned", 1, self._owns)
        connection.execute("PRAGMA foreign_keys = ON")
        return connection


def _transact(tx: Tx, begin: str, work: Callable[[Tx], T]) -> T:
    tx.execute(begin)
    try:
        result = work(tx)
        tx.commit()
    except BaseException:
        tx.rollback()
        raise
    return result


def inserted_id(cursor: sqlite3.Cursor) -> int:
    assert cursor.lastrowid is not None
    return cursor.lastrowid
