"""Finding, loading and saving matches. A member's look-ups are confined to their server, or their seats."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from bot.models.caller import Caller
from bot.models.errors import UnknownError
from bot.models.match import NOBODY, Match, Role
from bot.store.database import Tx, inserted_id
from bot.store.match_loading import assemble, assemble_sound, summarise
from bot.store.match_rows import CHANGING, changing_row, fixed_columns, write_changes

_UNFINISHED = (
    "SELECT * FROM matches INDEXED BY matches_by_slot WHERE server_id = :server AND slot IS NOT NULL"
)
_JOINED = "slot < 0 AND EXISTS (SELECT 1 FROM seats WHERE user_id = :user AND match_id = id)"


def add(tx: Tx, match: Match) -> None:
    row = match.stored["matches"] = changing_row(match)
    columns = fixed_columns(match) | dict(zip(CHANGING, row, strict=True))
    query = f"INSERT INTO matches ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    match.id = inserted_id(tx.execute(query, tuple(columns.values())))
    save(tx, match)


def load(tx: Tx, server_id: int, match_id: int, viewer: int | None = None) -> Match:
    """With a `viewer`, who may be `NOBODY`, other players' private boards are left out."""
    row = tx.execute("SELECT * FROM matches WHERE id = ? AND server_id = ?", (match_id, server_id)).fetchone()
    if row is None:
        raise UnknownError
    return assemble(tx, row, viewer)


def load_if_sound(tx: Tx, server_id: int, match_id: int) -> Match | None:
    """As the public sees it."""
    rows = tx.execute("SELECT * FROM matches WHERE id = ? AND server_id = ?", (match_id, server_id))
    return next(iter(assemble_sound(tx, rows, NOBODY)), None)


def save(tx: Tx, match: Match) -> None:
    """Store whatever has changed since the match was loaded or last saved."""
    write_changes(tx, match)
    if match.private_boards:
        summarise(tx, match)


@contextmanager
def saving(tx: Tx, match: Match) -> Iterator[None]:
    """Save the match after the block."""
    yield
    save(tx, match)


def lift_bars(tx: Tx, match: Match) -> None:
    """Once a shared match is over, forget who left it by deleting their data."""
    tx.execute(
        "UPDATE seats INDEXED BY seats_barred SET barred_id = NULL"
        " WHERE match_id = ? AND barred_id IS NOT NULL",
        (match.id,),
    )


def in_place(tx: Tx, caller: Caller, *, shared: bool) -> Match | None:
    """This channel's one shared match, or the caller's one private match."""
    query = f"{_UNFINISHED} AND slot = {':channel' if shared else ':user'}"
    return next(iter(_found(tx, caller, query, strict=True)), None)


def in_slots(tx: Tx, caller: Caller, *, strict: bool = False) -> list[Match]:
    """The caller's unfinished private match, this channel's shared one, and theirs that take no place."""
    query = f"{_UNFINISHED} AND slot IN (:user, :channel) UNION ALL {_UNFINISHED} AND {_JOINED}"
    return sorted(_found(tx, caller, query, strict=strict), key=lambda match: match.shared)


def open_to_all(tx: Tx, caller: Caller) -> list[Match]:
    """This channel's unfinished matches that members can join and that take no place."""
    return _found(tx, caller, f"{_UNFINISHED} AND slot < 0 AND shared AND channel_id = :channel")


def in_sight(tx: Tx, caller: Caller) -> list[Match]:
    """The caller's unfinished private matches, and the server's unfinished shared ones."""
    return _found(tx, caller, f"{_UNFINISHED} AND (shared OR slot = :user OR {_JOINED})")


def seated_elsewhere(tx: Tx, caller: Caller) -> list[Match]:
    """The unfinished matches of other servers in which the caller has a seat."""
    query = (
        "SELECT DISTINCT matches.* FROM seats INDEXED BY seats_by_user CROSS JOIN matches ON id = match_id"
        " WHERE user_id = :user AND slot IS NOT NULL AND server_id != :server"
    )
    return _found(tx, caller, query)


def _found(tx: Tx, caller: Caller, query: str, *, strict: bool = False) -> list[Match]:
    """Unless `strict`, those that cannot be loaded are left out."""
    rows = tx.execute(
        query, {"server": caller.server_id, "user": caller.user_id, "channel": caller.channel_id}
    )
    if strict:
        return [assemble(tx, row, caller.user_id) for row in rows.fetchall()]
    return assemble_sound(tx, rows, caller.user_id)


def was_played(tx: Tx, interaction_id: int) -> bool:
    return (
        tx.execute("SELECT 1 FROM moves WHERE interaction_id = ?", (interaction_id,)).fetchone() is not None
    )


def version(tx: Tx, match_id: int) -> int | None:
    row = tx.execute("SELECT version FROM matches WHERE id = ?", (match_id,)).fetchone()
    return row["version"] if row else None


def created_at(tx: Tx, match_id: int) -> float:
    row = tx.execute("SELECT created_at FROM matches WHERE id = ?", (match_id,)).fetchone()
    return float(row["created_at"]) if row else 0


def forget_message(tx: Tx, match_id: int) -> None:
    tx.execute("UPDATE matches SET message_id = NULL WHERE id = ?", (match_id,))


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


def bring_back(tx: Tx, now: float, slack: float) -> None:
    """Move to the present the unfinished matches that members started over `slack` seconds in the future.

    The bot's own belong to a daily or an event, which puts them right by its schedule.
    """
    rows = tx.execute(
        "SELECT id, created_at - :now AS ahead, :now AS now FROM matches"
        " WHERE slot IS NOT NULL AND created_at > :now + :slack AND owned(server_id)"
        " AND (SELECT role FROM seats WHERE match_id = id AND number = 0) != :bot",
        {"now": now, "slack": slack, "bot": Role.BOT},
    )
    found = [dict(row) for row in rows]
    tx.executemany(
        "UPDATE matches SET created_at = :now, expires_at = expires_at - :ahead WHERE id = :id", found
    )
    for table, column in (("seats", "seen_at"), ("boards", "started_at"), ("moves", "at")):
        tx.executemany(f"UPDATE {table} SET {column} = min({column}, :now) WHERE match_id = :id", found)
