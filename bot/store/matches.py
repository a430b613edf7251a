"""Finding, loading and saving matches. Every look-up for a member is confined to their server."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from bot.models.caller import Caller
from bot.models.errors import UnknownError
from bot.models.match import Match
from bot.store.database import Tx, inserted_id
from bot.store.match_rows import assemble, changing_columns, child_rows, fixed_columns, write_changes


def add(tx: Tx, match: Match) -> None:
    columns = fixed_columns(match) | changing_columns(match)
    query = f"INSERT INTO matches ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    match.id = inserted_id(tx.execute(query, tuple(columns.values())))
    write_changes(tx, match.id, {}, child_rows(match))


def load(tx: Tx, server_id: int, match_id: int) -> Match:
    row = tx.execute("SELECT * FROM matches WHERE id = ? AND server_id = ?", (match_id, server_id)).fetchone()
    if row is None:
        raise UnknownError
    return assemble(tx, row)


@contextmanager
def saving(tx: Tx, match: Match) -> Iterator[None]:
    """Store whatever the block changes in `match`."""
    columns, rows, options = changing_columns(match), child_rows(match), match.options
    yield
    changed = {name: value for name, value in changing_columns(match).items() if columns[name] != value}
    if match.options is not options:
        changed["options"] = fixed_columns(match)["options"]
    if changed:
        assignments = ", ".join(f"{name} = ?" for name in changed)
        tx.execute(f"UPDATE matches SET {assignments} WHERE id = ?", (*changed.values(), match.id))
    write_changes(tx, match.id, rows, child_rows(match))


def in_slots(tx: Tx, caller: Caller) -> list[Match]:
    """The caller's unfinished private match and this channel's shared one, as far as they exist."""
    rows = tx.execute(
        "SELECT * FROM matches INDEXED BY matches_by_slot"
        " WHERE server_id = ? AND slot IN (?, ?) AND slot IS NOT NULL",
        (caller.server_id, caller.user_id, caller.channel_id),
    )
    return sorted((assemble(tx, row) for row in rows.fetchall()), key=lambda match: match.shared)


def in_sight(tx: Tx, caller: Caller) -> list[Match]:
    """The caller's unfinished private match, and the server's unfinished shared ones."""
    rows = tx.execute(
        "SELECT * FROM matches INDEXED BY matches_by_slot"
        " WHERE server_id = ? AND slot IS NOT NULL AND (shared OR slot = ?)",
        (caller.server_id, caller.user_id),
    )
    return [assemble(tx, row) for row in rows.fetchall()]


def was_played(tx: Tx, interaction_id: int) -> bool:
    return (
        tx.execute("SELECT 1 FROM moves WHERE interaction_id = ?", (interaction_id,)).fetchone() is not None
    )


def version(tx: Tx, match_id: int) -> int | None:
    row = tx.execute("SELECT version FROM matches WHERE id = ?", (match_id,)).fetchone()
    return row["version"] if row else None


def keep_newest(
    tx: Tx, match_id: int, column: Literal["message_id", "notice_id"], message_id: int
) -> int | None:
    """Store whichever is newer of this message and the stored one, and return the other."""
    row = tx.execute(f"SELECT {column} FROM matches WHERE id = ?", (match_id,)).fetchone()
    spare, newest = sorted((row[0] or 0 if row else 0, message_id))
    tx.execute(f"UPDATE matches SET {column} = ? WHERE id = ?", (newest, match_id))
    return spare or None


def drop_notice(tx: Tx, match_id: int) -> int | None:
    row = tx.execute("SELECT notice_id FROM matches WHERE id = ?", (match_id,)).fetchone()
    tx.execute("UPDATE matches SET notice_id = NULL WHERE id = ?", (match_id,))
    return row["notice_id"] if row else None


def earliest_deadlines(tx: Tx, limit: int) -> list[tuple[int, int, float]]:
    """The server, id and deadline of the unfinished matches that this process must expire first."""
    rows = tx.execute(
        "SELECT server_id, id, expires_at FROM matches WHERE slot IS NOT NULL AND owned(server_id)"
        " ORDER BY expires_at LIMIT ?",
        (limit,),
    )
    return [tuple(row) for row in rows]


def postpone_overdue(tx: Tx, now: float, until: float, *, except_modes: list[str]) -> None:
    tx.execute(
        "UPDATE matches SET expires_at = ? WHERE slot IS NOT NULL AND expires_at <= ? AND owned(server_id)"
        f" AND mode NOT IN ({', '.join('?' * len(except_modes))})",
        (until, now, *except_modes),
    )
