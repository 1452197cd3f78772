CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    played_at  INTEGER NOT NULL,            -- milliseconds since 1970
    finished   INTEGER NOT NULL,
    given_up   INTEGER NOT NULL DEFAULT 0,  -- unfinished, but no longer offered
    owner      TEXT                         -- the running copy that has it open
) STRICT;
CREATE INDEX games_by_time ON games (played_at);

CREATE TABLE blocks_games (
    id         INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    mode       TEXT NOT NULL,
    score      INTEGER NOT NULL,
    lines      INTEGER NOT NULL,
    recording  BLOB NOT NULL
) STRICT;

CREATE TABLE gomoku_games (
    id         INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    rule       TEXT NOT NULL,
    size       INTEGER NOT NULL,
    moves      TEXT NOT NULL,
    winner     TEXT,
    ending     TEXT
) STRICT;
