ALTER TABLE daily_schedules ADD COLUMN puzzle INTEGER NOT NULL DEFAULT 1;  -- whether the puzzle is posted
ALTER TABLE daily_schedules ADD COLUMN game TEXT;  -- JSON: the daily game's variant, if there is one
ALTER TABLE daily_schedules ADD COLUMN game_next_at REAL;
CREATE INDEX daily_schedules_game_due ON daily_schedules (game_next_at) WHERE game_next_at IS NOT NULL;

-- The columns up to `solvers` mean what they do in `daily_puzzles`.
CREATE TABLE daily_games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    date       TEXT NOT NULL,
    starts_at  REAL NOT NULL,
    closes_at  REAL NOT NULL,
    posted_at  REAL,
    channel_id INTEGER,
    message_id INTEGER,
    edited_at  REAL,
    watched_at REAL NOT NULL,
    excused    INTEGER NOT NULL DEFAULT 0,
    closed     INTEGER NOT NULL DEFAULT 0,
    players    INTEGER NOT NULL DEFAULT 0,
    solvers    INTEGER NOT NULL DEFAULT 0,
    rules      TEXT NOT NULL,  -- JSON: a snapshot of the variant
    par        REAL,           -- the average guesses of best play, worked out before it is posted
    par_proved INTEGER NOT NULL DEFAULT 0,
    par_found  INTEGER NOT NULL DEFAULT 0,  -- a known strategy has that average, so it is no estimate
    match_id   INTEGER,        -- made, with its secret, once the post has arrived
    UNIQUE (server_id, number)
) STRICT;
CREATE INDEX daily_games_open ON daily_games (closes_at) WHERE NOT closed;

-- One row for each board that has been finished.
CREATE TABLE daily_game_plays (
    game_id       INTEGER NOT NULL REFERENCES daily_games ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    outcome       TEXT NOT NULL,  -- 'solved' or 'failed'
    guesses       INTEGER NOT NULL,
    points        INTEGER NOT NULL DEFAULT 0,
    streak        INTEGER NOT NULL DEFAULT 0,  -- what this solve made it
    first_solve   INTEGER NOT NULL DEFAULT 0,
    review_due_at REAL,           -- until its accuracy has been worked out
    accuracy      REAL,
    estimated     INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_game_plays_by_member ON daily_game_plays (user_id);
CREATE INDEX daily_game_plays_to_review ON daily_game_plays (review_due_at) WHERE review_due_at IS NOT NULL;

-- Each week or season that has been decided, and which recap gives its podium.
CREATE TABLE daily_awards (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    period    TEXT NOT NULL,
    series    TEXT NOT NULL,
    number    INTEGER NOT NULL,
    PRIMARY KEY (server_id, period)
) STRICT, WITHOUT ROWID;
INSERT INTO daily_awards SELECT server_id, 'season-' || (number - 1), 'puzzle', 0 FROM seasons;

ALTER TABLE daily_plays ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE daily_plays ADD COLUMN streak INTEGER NOT NULL DEFAULT 0;
ALTER TABLE daily_plays ADD COLUMN first_solve INTEGER NOT NULL DEFAULT 0;
ALTER TABLE daily_totals ADD COLUMN points INTEGER NOT NULL DEFAULT 0;

-- Past solves get their points. Each space in `answers` follows a wrong one.
UPDATE daily_plays SET points = max(1, 10 - 2 * (hints + length(answers) - length(replace(answers, ' ', ''))))
WHERE outcome = 'solved';

-- An ISO week belongs to the year of its Thursday.
CREATE TEMP TABLE solves AS
SELECT server_id, user_id, points, substr(date, 1, 7) AS month,
    printf(
        '%s-W%02d',
        strftime('%Y', date, '-3 days', 'weekday 4'),
        (strftime('%j', date, '-3 days', 'weekday 4') - 1) / 7 + 1
    ) AS week,
    row_number() OVER (PARTITION BY server_id, user_id ORDER BY number) AS nth
FROM daily_plays JOIN daily_puzzles ON id = puzzle_id WHERE outcome = 'solved';
CREATE INDEX temp.solves_by_member ON solves (server_id, user_id);

-- The totals for all time, and those copied as a season began, are of a member's first so many solves.
UPDATE daily_totals AS total SET points = (
    SELECT coalesce(sum(points), 0) FROM temp.solves
    WHERE (server_id, user_id) = (total.server_id, total.user_id)
        AND iif(total.period GLOB '[0-9]*', total.period IN (month, week), nth <= total.solves)
);
DROP TABLE temp.solves;
