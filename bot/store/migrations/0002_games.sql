CREATE TABLE matches (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,  -- buttons carry it, so it is never reused
    server_id   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id  INTEGER NOT NULL,
    -- Until the match is over: its channel if shared, else its player. Each holds one match at a time.
    slot        INTEGER,
    mode        TEXT NOT NULL,
    rules       TEXT NOT NULL,  -- JSON: a snapshot of the variant
    fingerprint TEXT NOT NULL,
    options     TEXT NOT NULL,  -- JSON
    shared      INTEGER NOT NULL,
    state       TEXT NOT NULL,
    ending      TEXT,
    ended_by    INTEGER,
    created_at  REAL NOT NULL,
    expires_at  REAL NOT NULL,
    ended_at    REAL,
    message_id  INTEGER,
    notice_id   INTEGER,
    version     INTEGER NOT NULL
) STRICT;
CREATE INDEX matches_by_server ON matches (server_id);
CREATE UNIQUE INDEX matches_by_slot ON matches (server_id, slot) WHERE slot IS NOT NULL;
CREATE INDEX matches_by_expiry ON matches (expires_at) WHERE slot IS NOT NULL;

-- The only place where a match names a person, so that one can be forgotten and the match kept.
CREATE TABLE seats (
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    user_id    INTEGER,
    role       TEXT NOT NULL,
    seen_at    REAL NOT NULL,
    draft      TEXT NOT NULL,
    has_shared INTEGER NOT NULL,
    barred_id  INTEGER,  -- until the match ends: who sat here, if they have deleted their data since
    PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id, match_id);

CREATE TABLE boards (
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    owner      INTEGER,
    secret     TEXT,
    started_at REAL NOT NULL,
    resigned   INTEGER NOT NULL,
    pending    TEXT,
    conflict   TEXT NOT NULL,  -- row numbers, separated by spaces
    PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE moves (
    match_id       INTEGER NOT NULL,
    board          INTEGER NOT NULL,
    number         INTEGER NOT NULL,
    seat           INTEGER NOT NULL,
    guess          TEXT NOT NULL,
    exact          INTEGER NOT NULL,
    misplaced      INTEGER NOT NULL,
    at             REAL NOT NULL,
    interaction_id INTEGER,
    remaining      INTEGER,
    PRIMARY KEY (match_id, board, number),
    FOREIGN KEY (match_id, board) REFERENCES boards ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX moves_by_interaction ON moves (interaction_id) WHERE interaction_id IS NOT NULL;

CREATE TABLE hints (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    board    INTEGER NOT NULL,
    position INTEGER NOT NULL,
    level    TEXT NOT NULL,
    told     TEXT,  -- the deduction or the guess
    PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;
