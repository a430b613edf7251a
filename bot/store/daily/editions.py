"""Each server's numbered puzzles and games, in what they have in common."""

import json
from collections.abc import Callable
from dataclasses import fields
from datetime import date
from typing import Any, Generic, NamedTuple, TypeVar

from bot.models.calendar import Slot
from bot.models.daily import Edition, GameEdition, PuzzleEdition, Series
from bot.models.outbox import Receipt
from bot.models.par import Par
from bot.store import house, members
from bot.store.database import Tx, inserted_id
from engine.puzzles import Puzzle

E = TypeVar("E", bound=Edition, covariant=True)

_OPEN = "NOT closed AND posted_at IS NOT NULL"


class Last(NamedTuple):
    """What planning needs of a server's newest edition."""

    number: int = 0
    starts_at: float | None = None
    waiting: bool = False
    """Whether its post has yet to arrive."""


class EditionTable(Generic[E]):
    def __init__(self, name: str, build: Callable[[Any], E], columns: str = "*") -> None:
        self.name = name
        self._columns = columns
        self._build = build

    def _select(self, tx: Tx, condition: str, *parameters: object) -> list[E]:
        query = f"SELECT {self._columns} FROM {self.name} WHERE {condition}"
        return [*map(self._build, tx.execute(query, parameters))]

    def _one(self, tx: Tx, condition: str, *parameters: object) -> E | None:
        return next(iter(self._select(tx, f"{condition} ORDER BY number DESC LIMIT 1", *parameters)), None)

    def get(self, tx: Tx, server_id: int, edition_id: int) -> E | None:
        return self._one(tx, "id = ? AND server_id = ?", edition_id, server_id)

    def numbered(self, tx: Tx, server_id: int, number: int) -> E | None:
        return self._one(tx, "server_id = ? AND number = ? AND posted_at IS NOT NULL", server_id, number)

    def latest(self, tx: Tx, server_id: int) -> E | None:
        """The newest, even if its post has not arrived."""
        return self._one(tx, "server_id = ?", server_id)

    def latest_posted(self, tx: Tx, server_id: int) -> E | None:
        return self._one(tx, "server_id = ? AND posted_at IS NOT NULL", server_id)

    def unclosed(self, tx: Tx, server_id: int) -> list[E]:
        """Oldest first, with one that is waiting to be posted."""
        # None runs for much over a week, so there is no need to read the server's whole history.
        recent = f"SELECT id FROM {self.name} WHERE server_id = ? ORDER BY number DESC LIMIT 16"
        return self._select(tx, f"id IN ({recent}) AND NOT closed ORDER BY number", server_id)

    def open(self, tx: Tx, server_id: int) -> list[E]:
        return [edition for edition in self.unclosed(tx, server_id) if edition.posted_at is not None]

    def starting_after(self, tx: Tx, server_id: int, at: float) -> list[E]:
        return self._select(tx, "server_id = ? AND starts_at > ? ORDER BY number", server_id, at)

    def last(self, tx: Tx, server_id: int) -> Last:
        row = tx.execute(
            f"SELECT number, starts_at, posted_at IS NULL FROM {self.name} WHERE server_id = ?"
            " ORDER BY number DESC LIMIT 1",
            (server_id,),
        ).fetchone()
        return Last(*row) if row else Last()

    def add(self, tx: Tx, server_id: int, slot: Slot, closes_at: float, **own_columns: object) -> int:
        """Store the server's next edition, which opens once it has been posted."""
        values = {
            "server_id": server_id,
            "number": self.last(tx, server_id).number + 1,
            "date": slot.date.isoformat(),
            "starts_at": slot.starts_at,
            "watched_at": slot.starts_at,
            "closes_at": closes_at,
        } | own_columns
        query = f"INSERT INTO {self.name} ({', '.join(values)}) VALUES (:{', :'.join(values)})"
        return inserted_id(tx.execute(query, values))

    def update(self, tx: Tx, edition_id: int, **values: object) -> None:
        assignments = ", ".join(f"{column} = ?" for column in values)
        tx.execute(f"UPDATE {self.name} SET {assignments} WHERE id = ?", (*values.values(), edition_id))

    def remove(self, tx: Tx, edition_id: int) -> None:
        tx.execute(f"DELETE FROM {self.name} WHERE id = ?", (edition_id,))

    def count_player(self, tx: Tx, edition_id: int) -> None:
        tx.execute(f"UPDATE {self.name} SET players = players + 1 WHERE id = ?", (edition_id,))

    def count_solver(self, tx: Tx, edition_id: int) -> None:
        tx.execute(f"UPDATE {self.name} SET solvers = solvers + 1 WHERE id = ?", (edition_id,))

    def mark_posted(self, tx: Tx, edition_id: int, post: Receipt, now: float) -> None:
        self.update(tx, edition_id, posted_at=now, channel_id=post.channel_id, message_id=post.message_id)

    def post_times(self, tx: Tx, edition_id: int) -> tuple[float | None, float | None, bool]:
        """When the post arrived and was last edited, and whether the edition has closed."""
        query = f"SELECT posted_at, edited_at, closed FROM {self.name} WHERE id = ?"
        posted_at, edited_at, closed = tx.execute(query, (edition_id,)).fetchone()
        return posted_at, edited_at, bool(closed)

    def watch(self, tx: Tx, now: float, every: float, outage: float) -> None:
        """Note that the bot is running, and excuse the open editions that went unwatched for an `outage`."""
        tx.execute(
            f"UPDATE {self.name} SET watched_at = :now,"
            " excused = excused OR min(:now, closes_at) - watched_at > :outage"
            f" WHERE {_OPEN} AND watched_at <= :now - :every AND owned(server_id)",
            {"now": now, "every": every, "outage": outage},
        )

    def excuse_open(self, tx: Tx, server_id: int) -> None:
        tx.execute(f"UPDATE {self.name} SET excused = 1 WHERE server_id = ? AND {_OPEN}", (server_id,))

    def servers_overdue(self, tx: Tx, now: float) -> list[int]:
        query = f"SELECT server_id FROM {self.name} WHERE {_OPEN} AND closes_at <= ? AND owned(server_id)"
        return [server_id for (server_id,) in tx.execute(query, (now,))]

    def overdue(self, tx: Tx, server_id: int, now: float) -> list[E]:
        return self._select(
            tx, f"server_id = ? AND {_OPEN} AND +closes_at <= ? ORDER BY number", server_id, now
        )

    def next_closing(self, tx: Tx, now: float) -> float | None:
        row = tx.execute(
            f"SELECT closes_at FROM {self.name} WHERE NOT closed AND closes_at > ? AND owned(server_id)"
            " ORDER BY closes_at LIMIT 1",
            (now,),
        ).fetchone()
        return row["closes_at"] if row else None


def _common(row: Any) -> dict[str, Any]:
    values = {field.name: row[field.name] for field in fields(Edition)}
    return values | {"date": date.fromisoformat(row["date"]), "closed": bool(row["closed"])}


def _puzzle(row: Any) -> PuzzleEdition:
    puzzle = Puzzle.from_dict(json.loads(row["puzzle"]))
    own = {column: row[column] for column in ("tries", "author_id", "author_name")}
    return PuzzleEdition(**_common(row), **own, puzzle=puzzle)


def _game(row: Any) -> GameEdition:
    proved, found = bool(row["par_proved"]), bool(row["par_found"])
    par = None if row["par"] is None else Par(row["par"], proved, found=found)
    variant = house.read_variant(row["rules"])
    return GameEdition(**_common(row), variant=variant, par=par, match_id=row["match_id"])


PUZZLES = EditionTable(
    "daily_puzzles", _puzzle, f"*, {members.name_in_sql('daily_puzzles', 'author_id')} AS author_name"
)
GAMES = EditionTable("daily_games", _game)


def of(series: Series) -> EditionTable[Edition]:
    return PUZZLES if series is Series.PUZZLE else GAMES
