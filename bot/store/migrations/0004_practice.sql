-- Private practice puzzles. Only a member's latest few are kept.
CREATE TABLE practice_puzzles (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    puzzle     TEXT NOT NULL,              -- JSON
    answers    TEXT NOT NULL DEFAULT '',   -- in order, with spaces between
    hints      INTEGER NOT NULL DEFAULT 0,
    gave_up    INTEGER NOT NULL DEFAULT 0,
    created_at REAL NOT NULL,
    FOREIGN KEY (server_id, user_id) REFERENCES members ON DELETE CASCADE
) STRICT;
CREATE INDEX practice_puzzles_by_member ON practice_puzzles (server_id, user_id);
