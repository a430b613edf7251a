"""Reading the running sums, and dividing them into seasons."""

import json
from collections.abc import Iterable

from bot.models.standings import ALL_TIME, Average, Period, Rating, Record, Season, Solves
from bot.store.database import Tx
from bot.store.house import read_variant
from bot.store.results import as_record
from engine import Variant


def seasons(tx: Tx, server_id: int) -> list[Season]:
    """Newest first."""
    rows = tx.execute(
        "SELECT number, name, started_at FROM seasons WHERE server_id = ? ORDER BY number DESC", (server_id,)
    )
    return [*(Season(*row) for row in rows), Season(1, "Season 1")]


def start_season(tx: Tx, server_id: int, season: Season) -> None:
    """Daily solves are not summed by season, so their totals are copied as each one starts."""
    tx.execute("INSERT INTO seasons VALUES (?, ?, ?, ?)", (server_id, *season))
    tx.execute(
        "INSERT INTO daily_totals (server_id, period, user_id, solves, hints)"
        " SELECT server_id, ?, user_id, solves, hints FROM daily_totals WHERE server_id = ? AND period = ?",
        (_before(season.number), server_id, ALL_TIME),
    )


def _before(season: int) -> str:
    return f"before-season-{season}"


def ranked_rules(tx: Tx, server_id: int) -> dict[str, Variant]:
    """By fingerprint, the most played first."""
    rows = tx.execute(
        "SELECT fingerprint, rules FROM ranked_rules WHERE server_id = ? ORDER BY games DESC", (server_id,)
    )
    return {fingerprint: read_variant(rules) for fingerprint, rules in rows}


def records(tx: Tx, server_id: int, user_id: int) -> dict[str, Record]:
    rows = tx.execute("SELECT * FROM solo_records WHERE server_id = ? AND user_id = ?", (server_id, user_id))
    return {row["fingerprint"]: as_record(row) for row in rows}


def game_counts(tx: Tx, server_id: int, user_id: int) -> dict[str, int]:
    rows = tx.execute(
        "SELECT mode, games FROM game_counts WHERE server_id = ? AND user_id = ? ORDER BY games DESC",
        (server_id, user_id),
    )
    return dict(rows.fetchall())


def has_solves(tx: Tx, server_id: int) -> bool:
    return tx.execute("SELECT 1 FROM daily_totals WHERE server_id = ?", (server_id,)).fetchone() is not None


def averages(tx: Tx, server_id: int, fingerprint: str, period: Period) -> dict[int, Average]:
    rows = tx.execute(
        "SELECT user_id, games, guesses FROM solo_totals"
        " WHERE server_id = ? AND fingerprint = ? AND period = ?",
        (server_id, fingerprint, period.key),
    )
    return {user_id: Average(games, guesses) for user_id, games, guesses in rows}


def ratings(tx: Tx, server_id: int, period: Period) -> dict[int, Rating]:
    rows = tx.execute(
        "SELECT user_id, rating, wins, draws, losses FROM duel_totals WHERE server_id = ? AND period = ?",
        (server_id, period.key),
    )
    return {user_id: Rating(*figures) for user_id, *figures in rows}


def solves(tx: Tx, server_id: int, period: Period) -> dict[int, Solves]:
    """A season's are the totals at its end, less those at its start."""
    start, end = None, period.key
    if period.season:
        is_current = period.season == seasons(tx, server_id)[0].number
        start, end = _before(period.season), ALL_TIME if is_current else _before(period.season + 1)
    rows = tx.execute(
        "SELECT late.user_id, late.solves - coalesce(early.solves, 0), late.hints - coalesce(early.hints, 0)"
        " FROM daily_totals AS late LEFT JOIN daily_totals AS early"
        " ON early.server_id = late.server_id AND early.period = ? AND early.user_id = late.user_id"
        " WHERE late.server_id = ? AND late.period = ?",
        (start, server_id, end),
    )
    return {user_id: Solves(solved, hints) for user_id, solved, hints in rows if solved}


def names(tx: Tx, server_id: int, user_ids: Iterable[int]) -> dict[int, str]:
    rows = tx.execute(
        "SELECT user_id, name FROM members"
        " WHERE server_id = ? AND user_id IN (SELECT value FROM json_each(?))",
        (server_id, json.dumps(list(user_ids))),
    )
    return dict(rows.fetchall())
