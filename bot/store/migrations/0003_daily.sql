CREATE TABLE daily_schedules (
    server_id  INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    minute     INTEGER NOT NULL,  -- after local midnight
    zone       TEXT NOT NULL,
    days       TEXT NOT NULL,     -- digits, with Monday as 0
    kinds      TEXT NOT NULL,     -- taken in turn
    difficulty TEXT NOT NULL,
    tries      INTEGER NOT NULL,
    role_id    INTEGER,
    thread     INTEGER NOT NULL,
    paused     INTEGER NOT NULL,
    since      REAL NOT NULL,     -- no slot that starts earlier is owed
    changed_by INTEGER,
    changed_at REAL NOT NULL,
    next_at    REAL,              -- NULL while paused, or while a post is on its way
    wanted     TEXT,              -- the next puzzle's kind and difficulty
    ready      TEXT,              -- that puzzle as JSON, made ahead
    trouble    TEXT,              -- the last failure to deliver
    trouble_at REAL
) STRICT;
CREATE INDEX daily_schedules_due ON daily_schedules (next_at);
CREATE INDEX daily_schedules_unready ON daily_schedules (next_at) WHERE ready IS NULL;

-- Moderators' own puzzles. One leaves the queue only when its post has arrived.
CREATE TABLE daily_queue (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    author_id INTEGER,
    puzzle    TEXT NOT NULL  -- JSON
) STRICT;
CREATE INDEX daily_queue_by_server ON daily_queue (server_id);

CREATE TABLE daily_puzzles (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    date       TEXT NOT NULL,  -- of `starts_at`, in the zone that the server had then
    starts_at  REAL NOT NULL,
    closes_at  REAL NOT NULL,
    tries      INTEGER NOT NULL,
    author_id  INTEGER,
    queue_id   INTEGER,
    posted_at  REAL,           -- until then nobody can play it, and its number may pass to another
    channel_id INTEGER,
    message_id INTEGER,
    role_id    INTEGER,
    edited_at  REAL,
    watched_at REAL NOT NULL,  -- when the bot was last known to be running while it was open
    excused    INTEGER NOT NULL DEFAULT 0,  -- an outage cut into it, so missing it breaks no streak
    closed     INTEGER NOT NULL DEFAULT 0,  -- the answer is public
    players    INTEGER NOT NULL DEFAULT 0,
    solvers    INTEGER NOT NULL DEFAULT 0,
    puzzle     TEXT NOT NULL,  -- JSON
    UNIQUE (server_id, number)
) STRICT;
CREATE INDEX daily_puzzles_open ON daily_puzzles (closes_at) WHERE NOT closed;

-- The clues of puzzles that have not closed, so that the solver can decline them.
CREATE TABLE daily_clues (
    clue      TEXT NOT NULL,
    puzzle_id INTEGER NOT NULL REFERENCES daily_puzzles ON DELETE CASCADE,
    PRIMARY KEY (clue, puzzle_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_clues_by_puzzle ON daily_clues (puzzle_id);

-- What is still to be sent to Discord. A row goes only when its work is known to be done.
CREATE TABLE daily_errands (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    puzzle_id INTEGER NOT NULL REFERENCES daily_puzzles ON DELETE CASCADE,
    task      TEXT NOT NULL,
    due_at    REAL NOT NULL,
    failures  INTEGER NOT NULL DEFAULT 0,
    tried_at  REAL,     -- with `tried_in`, a send that may or may not have arrived
    tried_in  INTEGER,
    UNIQUE (puzzle_id, task)
) STRICT;
CREATE INDEX daily_errands_due ON daily_errands (due_at);
CREATE INDEX daily_errands_by_server ON daily_errands (server_id);

-- Ranked play only. No key leads to `members`, so a spent try can outlast the rest of a member's data.
CREATE TABLE daily_plays (
    puzzle_id INTEGER NOT NULL REFERENCES daily_puzzles ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    answers   TEXT NOT NULL,  -- in order, with spaces between
    hints     INTEGER NOT NULL,
    outcome   TEXT,           -- 'solved' or 'failed'; NULL while tries are left
    shared    INTEGER NOT NULL,
    PRIMARY KEY (puzzle_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_plays_by_member ON daily_plays (user_id);

-- Running sums, so that a ranking reads one row a member however long the history is.
CREATE TABLE daily_totals (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    period    TEXT NOT NULL,     -- 'all', '2027-03' or '2027-W09', by the puzzle's date
    user_id   INTEGER NOT NULL,
    solves    INTEGER NOT NULL,
    hints     INTEGER NOT NULL,  -- taken on the puzzles solved
    PRIMARY KEY (server_id, period, user_id)
) STRICT, WITHOUT ROWID;
