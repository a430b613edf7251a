-- A server with no row has the default rules.
CREATE TABLE house_rules (
    server_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    rules     TEXT NOT NULL  -- JSON
) STRICT;

CREATE TABLE variants (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    rules     TEXT NOT NULL  -- JSON
) STRICT;
CREATE INDEX variants_by_server ON variants (server_id);

-- Every custom emoji that a variant has used. A row outlasts its variant, since games do.
CREATE TABLE custom_emoji (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    emoji     INTEGER NOT NULL,  -- Discord's id for it
    lost      INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, emoji)
) STRICT, WITHOUT ROWID;

CREATE TABLE changes (
    id        INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id   INTEGER,
    at        REAL NOT NULL,
    summary   TEXT NOT NULL  -- plain text
) STRICT;
CREATE INDEX changes_by_server ON changes (server_id);
