-- Running sums, written in the transaction that ends a match, so that no report reads a game.
-- A period is 'all', 'season-2', '2027-03' or '2027-W09', by when the match ended.

-- The first season has no row: it began with the server.
CREATE TABLE seasons (
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    name       TEXT NOT NULL,
    started_at REAL NOT NULL,
    PRIMARY KEY (server_id, number)
) STRICT, WITHOUT ROWID;

-- Each set of rules that has had a ranked game, as it was last played.
CREATE TABLE ranked_rules (
    server_id   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    rules       TEXT NOT NULL,  -- JSON
    games       INTEGER NOT NULL,
    PRIMARY KEY (server_id, fingerprint)
) STRICT, WITHOUT ROWID;

CREATE TABLE solo_totals (
    server_id   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    period      TEXT NOT NULL,
    user_id     INTEGER NOT NULL,
    games       INTEGER NOT NULL,
    guesses     INTEGER NOT NULL,  -- the limit plus one for each game not won unaided
    PRIMARY KEY (server_id, fingerprint, period, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX solo_totals_by_member ON solo_totals (user_id);

CREATE TABLE solo_records (
    server_id   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id     INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    wins        TEXT NOT NULL,  -- how many took 1 guess, 2 guesses and so on, separated by spaces
    hinted      INTEGER NOT NULL,
    lost        INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    PRIMARY KEY (server_id, user_id, fingerprint)
) STRICT, WITHOUT ROWID;

CREATE TABLE duel_totals (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    period    TEXT NOT NULL,
    user_id   INTEGER NOT NULL,
    rating    REAL NOT NULL,
    wins      INTEGER NOT NULL,
    draws     INTEGER NOT NULL,
    losses    INTEGER NOT NULL,
    PRIMARY KEY (server_id, period, user_id)
) STRICT, WITHOUT ROWID;

-- The last day's rated duels, to limit how many one pair can have.
CREATE TABLE rated_duels (
    match_id  INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    server_id INTEGER NOT NULL,
    at        REAL NOT NULL
) STRICT;
CREATE INDEX rated_duels_by_server ON rated_duels (server_id, at);

CREATE TABLE game_counts (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    mode      TEXT NOT NULL,
    games     INTEGER NOT NULL,
    PRIMARY KEY (server_id, user_id, mode)
) STRICT, WITHOUT ROWID;
