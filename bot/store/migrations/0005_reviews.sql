CREATE TABLE reviews (
    match_id INTEGER NOT NULL,
    board    INTEGER NOT NULL,
    content  TEXT NOT NULL,  -- JSON, with the version of its method
    PRIMARY KEY (match_id, board),
    FOREIGN KEY (match_id, board) REFERENCES boards ON DELETE CASCADE
) STRICT;
