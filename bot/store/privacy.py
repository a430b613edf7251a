"""Everything that is stored about a member: reading it out, and deleting it.

A `server_id` confines the work to one server. With `None` it covers them all, and the member's DMs.
"""

from typing import Any, NamedTuple

from bot.models.match import Match
from bot.store.database import Tx
from bot.store.match_loading import assemble_sound


class Holding(NamedTuple):
    """A column that names a person."""

    table: str
    column: str
    title: str
    """Its key in an export."""
    shown: str
    """The columns to export. One whose name ends in `_json` holds JSON."""
    server: str = "server_id"
    kept: bool = False
    """Whether the row is also other people's, and so loses only the name."""


_MATCH = "(SELECT {} FROM matches WHERE id = match_id)"
_DAILY = "(SELECT {} FROM daily_puzzles WHERE id = puzzle_id)"
_DAILY_GAME = "(SELECT {} FROM daily_games WHERE id = game_id)"
# Only the member's own moves, and no secret before the game is over: an export must be no help in one.
# The host of a private match has graded the bot's moves, so those are theirs too.
_GAME = f"""
    match_id AS id, name, role, draft AS keypad, has_shared, seen_at,
    {_MATCH.format("mode")} AS mode, {_MATCH.format("rules")} AS rules_json,
    {_MATCH.format("options")} AS options_json, {_MATCH.format("channel_id")} AS channel_id,
    {_MATCH.format("created_at")} AS started_at, {_MATCH.format("ended_at")} AS ended_at,
    {_MATCH.format("ending")} AS ending,
    (SELECT json_group_array(DISTINCT secret) FROM boards WHERE boards.match_id = held.match_id
        AND secret IS NOT NULL AND {_MATCH.format("slot IS NULL")}) AS secrets_json,
    (SELECT json_group_array(json_object('guess', guess, 'exact', exact, 'misplaced', misplaced,
            'at', strftime('%Y-%m-%dT%H:%M:%SZ', at, 'unixepoch')))
        FROM moves WHERE moves.match_id = held.match_id
        AND (seat = held.number OR held.role = 'host' AND NOT {_MATCH.format("shared")})) AS moves_json,
    (SELECT json_group_array(json_object('level', level, 'after_moves', position, 'told', told))
        FROM hints WHERE hints.match_id = held.match_id AND seat = held.number) AS hints_json
"""
_CLUES = "json_extract(puzzle, '$.clues') AS clues_json"
_RULES = (
    "(SELECT json_extract(rules, '$.name') FROM ranked_rules AS known"
    " WHERE (known.server_id, known.fingerprint) = (held.server_id, held.fingerprint)) AS variant"
)

HOLDINGS = (
    Holding("members", "user_id", "profile", "name, notation, refuses_challenges, hidden"),
    Holding("seats", "user_id", "games", _GAME, _MATCH.format("server_id"), kept=True),
    Holding(
        "game_counts",
        "user_id",
        "games_by_mode",
        "mode, games, unranked, unranked_wins, unranked_hinted_wins",
    ),
    Holding(
        "solo_records",
        "user_id",
        "solo_records",
        f"{_RULES}, wins, hinted, lost, streak, best_streak, hinted_wins, hinted_guesses",
    ),
    Holding("solo_totals", "user_id", "solo_totals", f"{_RULES}, period, games, guesses"),
    Holding("point_totals", "user_id", "points_together", "period, points, games"),
    Holding("duel_totals", "user_id", "duel_ratings", "period, rating, wins, draws, losses"),
    Holding(
        "daily_plays",
        "user_id",
        "daily_plays",
        f"{_DAILY.format('number')} AS number, answers, hints, outcome, shared, points, streak",
        _DAILY.format("server_id"),
    ),
    Holding(
        "daily_game_plays",
        "user_id",
        "daily_game_plays",
        f"{_DAILY_GAME.format('number')} AS number, outcome, guesses, points, streak,"
        # A review opens only when its game closes.
        f" iif({_DAILY_GAME.format('closed')}, accuracy, NULL) AS accuracy",
        _DAILY_GAME.format("server_id"),
    ),
    Holding(
        "daily_unranked_solves",
        "user_id",
        "daily_unranked_solves",
        f"{_DAILY.format('number')} AS number",
        _DAILY.format("server_id"),
    ),
    Holding("daily_role_holders", "user_id", "reward_roles", "role_id"),
    Holding("daily_role_reviews", "user_id", "reward_roles_pending", "due_at"),
    Holding("daily_reminders", "user_id", "streak_reminders", "state, reminded_on, due_at"),
    Holding("daily_totals", "user_id", "daily_totals", "period, solves, hints, points"),
    Holding("daily_puzzles", "author_id", "daily_puzzles_set", f"number, date, {_CLUES}", kept=True),
    # Without its author's name, a waiting puzzle could be played by the one who knows its answer.
    Holding("daily_queue", "author_id", "daily_puzzles_queued", _CLUES),
    Holding("daily_schedules", "changed_by", "daily_schedule_changes", "changed_at", kept=True),
    Holding(
        "practice_puzzles",
        "user_id",
        "practice_puzzles",
        f"{_CLUES}, answers, hints, gave_up, created_at, stake, rung, hit",
    ),
    Holding(
        "solver_records",
        "user_id",
        "puzzle_ratings",
        "period, rating, deviation, volatility, puzzles, hits, best_climb, rated_at",
    ),
    Holding("rating_history", "user_id", "puzzle_rating_history", "number, rating"),
    Holding("technique_records", "user_id", "puzzle_techniques", "lesson, puzzles, hits, expected"),
    Holding("notes", "user_id", "notes", "subject, subject_id, edits, hints AS hints_json, changed_at"),
    Holding(
        "lessons", "user_id", "lessons", "lesson, json_extract(drill, '$.clues') AS clues_json, passed_at"
    ),
    Holding("menu_choices", "user_id", "menu_choices", "menu, choice"),
    Holding("changes", "user_id", "settings_changes", "summary, at AS changed_at", kept=True),
    Holding("outbox", "user_id", "deliveries_pending", "kind, due_at"),
    Holding("drafts", "user_id", "drafts", "kind, content AS content_json, created_at"),
)


def _theirs(holding: Holding) -> str:
    return f"{holding.column} = :user AND (:server IS NULL OR {holding.server} = :server)"


def rows_about(tx: Tx, holding: Holding, user_id: int, skip: int, limit: int) -> list[dict[str, Any]]:
    """Some of the rows that name the member, in every server. Each has its `server` among its columns."""
    rows = tx.execute(
        f"SELECT {holding.server} AS server, {holding.shown} FROM {holding.table} AS held"
        f" WHERE {holding.column} = ? LIMIT ? OFFSET ?",
        (user_id, limit, skip),
    )
    return [dict(row) for row in rows]


_SEATED = (
    "FROM seats INDEXED BY seats_by_user CROSS JOIN matches ON id = match_id"
    " WHERE user_id = :user AND (:server IS NULL OR server_id = :server)"
)


def open_shared_matches(tx: Tx, user_id: int, server_id: int | None) -> list[Match]:
    whose = {"user": user_id, "server": server_id}
    rows = tx.execute(f"SELECT matches.* {_SEATED} AND shared AND slot IS NOT NULL", whose)
    return assemble_sound(tx, rows, user_id)


def remove_private_matches(tx: Tx, user_id: int, server_id: int | None, limit: int = -1) -> int:
    """Returns how many went."""
    return tx.execute(
        f"DELETE FROM matches WHERE id IN (SELECT id {_SEATED} AND NOT shared LIMIT :limit)",
        {"user": user_id, "server": server_id, "limit": limit},
    ).rowcount


def forget(tx: Tx, user_id: int, server_id: int | None) -> None:
    whose = {"user": user_id, "server": server_id}
    spent = tx.execute(
        "SELECT id, :user FROM daily_puzzles WHERE NOT closed AND (:server IS NULL OR server_id = :server)"
        " AND (author_id = :user OR id IN (SELECT puzzle_id FROM daily_plays WHERE user_id = :user))",
        whose,
    ).fetchall()
    remove_private_matches(tx, user_id, server_id)
    for holding in HOLDINGS:
        act = (
            f"UPDATE {holding.table} SET {holding.column} = NULL"
            if holding.kept
            else f"DELETE FROM {holding.table}"
        )
        tx.execute(f"{act} WHERE {_theirs(holding)}", whose)
    tx.executemany(
        "INSERT INTO daily_plays (puzzle_id, user_id, answers, hints, outcome, shared)"
        " VALUES (?, ?, '', 0, 'failed', 0)",
        map(tuple, spent),
    )
    if server_id in (None, -user_id):
        tx.execute("DELETE FROM servers WHERE id = ?", (-user_id,))
