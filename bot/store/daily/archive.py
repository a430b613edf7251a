"""Dailies that a member has solved unranked."""

from bot.store.database import Tx

_PUZZLES = (
    "SELECT number FROM daily_unranked_solves CROSS JOIN daily_puzzles ON id = puzzle_id"
    " WHERE user_id = ? AND server_id = ?"
)
_GAMES = (
    "SELECT json_extract(options, '$.edition')"
    " FROM seats INDEXED BY seats_by_user CROSS JOIN matches ON id = match_id"
    " WHERE user_id = ? AND server_id = ? AND mode = ? AND json_valid(options) AND EXISTS"
    " (SELECT 1 FROM moves JOIN boards USING (match_id) WHERE match_id = matches.id AND guess = secret)"
)


def solved_puzzles(tx: Tx, server_id: int, user_id: int) -> set[int]:
    """Their numbers."""
    return {number for (number,) in tx.execute(_PUZZLES, (user_id, server_id))}


def cracked_games(tx: Tx, server_id: int, user_id: int, mode: str) -> set[int]:
    """The numbers of the daily games that were won in that mode."""
    return {number for (number,) in tx.execute(_GAMES, (user_id, server_id, mode))}


def has_solved(tx: Tx, puzzle_id: int, user_id: int) -> bool:
    query = "SELECT 1 FROM daily_unranked_solves WHERE puzzle_id = ? AND user_id = ?"
    return tx.execute(query, (puzzle_id, user_id)).fetchone() is not None


def add_solve(tx: Tx, puzzle_id: int, user_id: int) -> None:
    tx.execute("INSERT OR IGNORE INTO daily_unranked_solves VALUES (?, ?)", (puzzle_id, user_id))
