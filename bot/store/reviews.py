"""Stored reviews, and the matches that a member may want reviewed."""

import json
from collections.abc import Mapping

from bot.models.caller import Caller
from bot.models.match import Match
from bot.store.database import Tx
from bot.store.match_loading import assemble_sound
from engine.solver import Review


def of_match(tx: Tx, match_id: int) -> dict[int, Review]:
    rows = tx.execute("SELECT board, content FROM reviews WHERE match_id = ?", (match_id,))
    return {row["board"]: Review.from_dict(json.loads(row["content"])) for row in rows}


def add(tx: Tx, match_id: int, reviews: Mapping[int, Review]) -> None:
    """The first review of a board stands, so that everyone reads the same figures."""
    tx.executemany(
        "INSERT OR IGNORE INTO reviews (match_id, board, content)"
        " SELECT match_id, number, ? FROM boards WHERE match_id = ? AND number = ?",
        [(json.dumps(review.to_dict()), match_id, board) for board, review in reviews.items()],
    )


def recent_matches(tx: Tx, caller: Caller, limit: int) -> list[Match]:
    """The caller's newest matches in this server in which somebody has guessed, second tries aside."""
    rows = tx.execute(
        "SELECT matches.* FROM seats INDEXED BY seats_by_user CROSS JOIN matches ON id = match_id"
        " WHERE user_id = ? AND server_id = ? AND EXISTS (SELECT 1 FROM moves WHERE moves.match_id = id)"
        " AND iif(json_valid(options), json_extract(options, '$.retry'), NULL) IS NULL"
        " ORDER BY seats.match_id DESC LIMIT ?",
        (caller.user_id, caller.server_id, limit),
    )
    return assemble_sound(tx, rows, caller.user_id)
