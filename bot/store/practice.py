"""Practice puzzles, each of which belongs to one member."""

import json

from bot.models.caller import Caller
from bot.models.errors import UnknownError
from bot.models.practice import Exercise
from bot.store import members
from bot.store.database import Tx, inserted_id
from engine.puzzles import Puzzle

KEPT = 20


def add(tx: Tx, caller: Caller, puzzle: Puzzle) -> Exercise:
    members.remember(tx, caller)
    member = (caller.server_id, caller.user_id)
    added = tx.execute(
        "INSERT INTO practice_puzzles (server_id, user_id, puzzle, created_at) VALUES (?, ?, ?, ?)",
        (*member, json.dumps(puzzle.to_dict()), caller.now),
    )
    exercise = Exercise(inserted_id(added), puzzle)
    tx.execute(
        "DELETE FROM practice_puzzles WHERE id IN (SELECT id FROM practice_puzzles"
        " WHERE server_id = ? AND user_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        (*member, KEPT),
    )
    return exercise


def get(tx: Tx, caller: Caller, exercise_id: int) -> Exercise:
    """The caller's own puzzle; anyone else's is unknown."""
    row = tx.execute(
        "SELECT * FROM practice_puzzles WHERE id = ? AND server_id = ? AND user_id = ?",
        (exercise_id, caller.server_id, caller.user_id),
    ).fetchone()
    if row is None:
        raise UnknownError
    puzzle = Puzzle.from_dict(json.loads(row["puzzle"]))
    return Exercise(row["id"], puzzle, tuple(row["answers"].split()), row["hints"], bool(row["gave_up"]))


def latest(tx: Tx, caller: Caller) -> Exercise | None:
    (newest,) = tx.execute(
        "SELECT max(id) FROM practice_puzzles WHERE server_id = ? AND user_id = ?",
        (caller.server_id, caller.user_id),
    ).fetchone()
    return None if newest is None else get(tx, caller, newest)


def save(tx: Tx, exercise: Exercise) -> Exercise:
    tx.execute(
        "UPDATE practice_puzzles SET answers = ?, hints = ?, gave_up = ? WHERE id = ?",
        (" ".join(exercise.answers), exercise.hints, exercise.gave_up, exercise.id),
    )
    return exercise
