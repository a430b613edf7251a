-- Times are Unix seconds. Every row but those of `meta` belongs to one server and goes with it.

CREATE TABLE meta (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE servers (
    id         INTEGER PRIMARY KEY,  -- a user's DMs are the server with that user's id, negated
    removed_at REAL                  -- when the bot was found to be no longer in it
) STRICT;

CREATE TABLE members (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    name      TEXT NOT NULL,  -- as last seen, for those who have left
    notation  TEXT,
    PRIMARY KEY (server_id, user_id)
) STRICT, WITHOUT ROWID;

-- What a member asked for, kept while the bot asks them something back.
CREATE TABLE drafts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    kind       TEXT NOT NULL,
    content    TEXT NOT NULL,  -- JSON
    created_at REAL NOT NULL
) STRICT;
CREATE INDEX drafts_by_member ON drafts (server_id, user_id);
CREATE INDEX drafts_by_age ON drafts (created_at);
