"""What is still to be sent to Discord."""

from bot.models.daily import Attempt, Errand, Task
from bot.store.daily import editions
from bot.store.database import Tx


def add(tx: Tx, server_id: int, edition_id: int, task: Task, due_at: float) -> None:
    """Owe `task`, unless it is owed already."""
    tx.execute(
        "INSERT OR IGNORE INTO daily_errands (server_id, puzzle_id, task, due_at) VALUES (?, ?, ?, ?)",
        (server_id, edition_id, task, due_at),
    )


def _select(tx: Tx, condition: str, *parameters: object) -> list[Errand]:
    return [
        Errand(
            id=row["id"],
            task=Task(row["task"]),
            edition=edition,
            failures=row["failures"],
            doubt=None if row["tried_at"] is None else Attempt(row["tried_at"], row["tried_in"]),
        )
        for row in tx.execute(f"SELECT * FROM daily_errands WHERE {condition}", parameters).fetchall()
        if (edition := editions.get(tx, row["server_id"], row["puzzle_id"]))
    ]


def due(tx: Tx, server_id: int, now: float) -> list[Errand]:
    return _select(tx, "server_id = ? AND +due_at <= ? ORDER BY id", server_id, now)


def any_due(tx: Tx, server_id: int, now: float) -> bool:
    query = "SELECT 1 FROM daily_errands WHERE server_id = ? AND +due_at <= ?"
    return tx.execute(query, (server_id, now)).fetchone() is not None


def unsent_post(tx: Tx, server_id: int) -> Errand | None:
    return next(iter(_select(tx, "server_id = ? AND task = ?", server_id, Task.POST)), None)


def servers_due(tx: Tx, now: float) -> list[int]:
    rows = tx.execute(
        "SELECT DISTINCT +server_id FROM daily_errands WHERE due_at <= ? AND owned(server_id)", (now,)
    )
    return [server_id for (server_id,) in rows]


def next_after(tx: Tx, now: float) -> float | None:
    row = tx.execute(
        "SELECT due_at FROM daily_errands WHERE due_at > ? AND owned(server_id) ORDER BY due_at LIMIT 1",
        (now,),
    ).fetchone()
    return row["due_at"] if row else None


def next_retry(tx: Tx, server_id: int) -> float | None:
    due_at: float | None = tx.execute(
        "SELECT min(due_at) FROM daily_errands WHERE server_id = ? AND failures AND task IN (?, ?)",
        (server_id, Task.POST, Task.RECAP),
    ).fetchone()[0]
    return due_at


def note_doubt(tx: Tx, errand_id: int, doubt: Attempt | None) -> None:
    tx.execute(
        "UPDATE daily_errands SET tried_at = ?, tried_in = ? WHERE id = ?",
        (*(doubt or (None, None)), errand_id),
    )


def postpone(tx: Tx, errand_id: int, due_at: float, failures: int) -> None:
    tx.execute(
        "UPDATE daily_errands SET due_at = ?, failures = ? WHERE id = ?", (due_at, failures, errand_id)
    )


def retry_now(tx: Tx, server_id: int, now: float) -> None:
    tx.execute(
        "UPDATE daily_errands SET due_at = ?, failures = 0 WHERE server_id = ? AND failures AND task != ?",
        (now, server_id, Task.EDIT),
    )


def remove(tx: Tx, edition_id: int, task: Task) -> bool:
    """Whether it was still owed."""
    query = "DELETE FROM daily_errands WHERE puzzle_id = ? AND task = ?"
    return tx.execute(query, (edition_id, task)).rowcount > 0
