"""Members' results in both series: their records, their points, and who did what in one edition."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.models.daily import Edition, Outcome, Series
from bot.models.points import FULL
from bot.models.recap import Names, Solver
from bot.store.database import Tx


class _Tables(NamedTuple):
    editions: str
    plays: str
    key: str
    author: str
    hints: str


_TABLES = {
    Series.PUZZLE: _Tables("daily_puzzles", "daily_plays", "puzzle_id", "author_id", "hints"),
    Series.GAME: _Tables("daily_games", "daily_game_plays", "game_id", "NULL", "0"),
}


def record(tx: Tx, series: Series, server_id: int, user_id: int, upto: int | None = None) -> list[bool]:
    """Oldest first, whether the member solved each edition that bears on their streak, up to a number."""
    solved = Outcome.SOLVED.value
    return [outcome == solved for outcome in outcomes(tx, series, server_id, user_id, upto).values()]


def outcomes(
    tx: Tx, series: Series, server_id: int, user_id: int, upto: int | None = None
) -> dict[int, str | None]:
    """By number, oldest first, for each edition that bears on the member's streak.

    One that they did not finish is left out if it is still open, was excused, or is their own.
    """
    tables = _TABLES[series]
    rows = tx.execute(
        f"SELECT number, outcome FROM {tables.editions}"
        f" LEFT JOIN {tables.plays} ON {tables.key} = id AND user_id = :user"
        " WHERE server_id = :server AND number <= ifnull(:upto, number)"
        f" AND (outcome IS NOT NULL OR (closed AND NOT excused AND {tables.author} IS NOT :user))"
        " ORDER BY number",
        {"server": server_id, "user": user_id, "upto": upto},
    )
    return dict(rows.fetchall())


def would_miss(tx: Tx, edition: Edition, user_id: int) -> bool:
    """Whether the member has yet to finish an open edition that counts for them."""
    tables = _TABLES[edition.series]
    row = tx.execute(
        f"SELECT 1 FROM {tables.editions} LEFT JOIN {tables.plays} ON {tables.key} = id AND user_id = :user"
        f" WHERE id = :id AND outcome IS NULL AND NOT excused AND {tables.author} IS NOT :user",
        {"id": edition.id, "user": user_id},
    ).fetchone()
    return row is not None


def recent_solvers(tx: Tx, series: Series, server_id: int, misses: int) -> set[int]:
    """Solvers of the latest editions. Anybody else has had at least `misses` misses running."""
    tables = _TABLES[series]
    rows = tx.execute(
        f"SELECT DISTINCT user_id FROM {tables.editions} CROSS JOIN {tables.plays} ON {tables.key} = id"
        " WHERE server_id = :server AND outcome = 'solved' AND number >= ifnull("
        f" (SELECT number FROM {tables.editions} WHERE server_id = :server AND closed AND NOT excused"
        f" AND {tables.author} IS NULL ORDER BY number DESC LIMIT 1 OFFSET :misses - 1), 0)",
        {"server": server_id, "misses": misses},
    )
    return {user_id for (user_id,) in rows}


def note_solve(tx: Tx, edition: Edition, user_id: int, points: int, streak: int, *, first: bool) -> None:
    tables = _TABLES[edition.series]
    tx.execute(
        f"UPDATE {tables.plays} SET points = ?, streak = ?, first_solve = ?"
        f" WHERE {tables.key} = ? AND user_id = ?",
        (points, streak, first, edition.id, user_id),
    )


def solves(tx: Tx, edition: Edition) -> list[tuple[int, int, int]]:
    """Each solver's id, hints and points."""
    tables = _TABLES[edition.series]
    query = f"SELECT user_id, {tables.hints}, points FROM {tables.plays} WHERE {tables.key} = ? AND points"
    return [tuple(row) for row in tx.execute(query, (edition.id,))]


def add_to_totals(
    tx: Tx, server_id: int, user_id: int, periods: Iterable[str], solves: int, hints: int, points: int
) -> None:
    tx.executemany(
        "INSERT INTO daily_totals (server_id, period, user_id, solves, hints, points)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
        " ON CONFLICT DO UPDATE SET solves = solves + ?4, hints = hints + ?5, points = points + ?6",
        [(server_id, period, user_id, solves, hints, points) for period in periods],
    )


def totals(tx: Tx, server_id: int, user_id: int, period: str) -> tuple[int, int]:
    """The member's solves and points, in both series together."""
    query = "SELECT solves, points FROM daily_totals WHERE server_id = ? AND period = ? AND user_id = ?"
    row = tx.execute(query, (server_id, period, user_id)).fetchone()
    return (row["solves"], row["points"]) if row else (0, 0)


def _solvers(edition: Edition) -> str:
    tables = _TABLES[edition.series]
    return (
        f"FROM {tables.plays} AS play CROSS JOIN members"
        f" ON members.server_id = {edition.server_id} AND members.user_id = play.user_id"
        f" WHERE {tables.key} = {edition.id} AND outcome = 'solved'"
    )


def names(tx: Tx, edition: Edition, limit: int, condition: str = "1", *parameters: object) -> Names:
    """Some of the solvers who meet a condition, most points first.

    Which of those who tie are named changes from day to day, so neither speed nor the alphabet earns it.
    """
    shuffled = f"(play.user_id % 9973 + 1) * (({edition.id} * 7919) % 10006 + 1) % 10007"
    rows = tx.execute(
        f"SELECT name, count(*) OVER () {_solvers(edition)} AND {condition}"
        f" ORDER BY points DESC, {shuffled} LIMIT ?",
        (*parameters, limit + 1),
    ).fetchall()
    return Names.first(limit, [name for name, _ in rows], rows[0][1] if rows else 0)


def flawless(tx: Tx, edition: Edition, limit: int) -> Names:
    return names(tx, edition, limit, "points = ?", FULL)


def short_of_full(tx: Tx, edition: Edition, limit: int) -> Names:
    return names(tx, edition, limit, "points < ?", FULL)


def first_solvers(tx: Tx, edition: Edition, limit: int) -> Names:
    return names(tx, edition, limit, "first_solve")


def on_streak(tx: Tx, edition: Edition, limit: int, streak: int) -> Names:
    return names(tx, edition, limit, "streak = ?", streak)


def in_guesses(tx: Tx, game: Edition, limit: int, guesses: int) -> Names:
    return names(tx, game, limit, "guesses = ?", guesses)


def with_accuracy(tx: Tx, game: Edition, limit: int, accuracy: float) -> Names:
    return names(tx, game, limit, "round(accuracy) = ?", accuracy)


def streaks(tx: Tx, edition: Edition) -> list[int]:
    """The lengths of streak that its solvers reached, longest first."""
    return [streak for (streak,) in tx.execute(f"SELECT DISTINCT streak {_solvers(edition)} ORDER BY 1 DESC")]


def solvers(tx: Tx, edition: Edition, limit: int, offset: int) -> list[Solver]:
    query = (
        f"SELECT name, points {_solvers(edition)} ORDER BY points DESC, name COLLATE NOCASE LIMIT ? OFFSET ?"
    )
    return [Solver(*row) for row in tx.execute(query, (limit, offset))]
