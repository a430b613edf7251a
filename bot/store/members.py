"""Servers and the people seen in them."""

from bot.models.caller import Caller
from bot.store.database import Tx


def remember(tx: Tx, caller: Caller) -> None:
    """Make sure that the caller and their server exist, under the name just seen."""
    key = (caller.server_id, caller.user_id)
    known = tx.execute("SELECT name FROM members WHERE server_id = ? AND user_id = ?", key).fetchone()
    if known is None or known["name"] != caller.name:
        tx.execute("INSERT OR IGNORE INTO servers (id) VALUES (?)", (caller.server_id,))
        tx.execute(
            "INSERT INTO members (server_id, user_id, name) VALUES (?, ?, ?)"
            " ON CONFLICT DO UPDATE SET name = excluded.name",
            (*key, caller.name),
        )
