CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    played_at  INTEGER NOT NULL,            -- milliseconds since 1970
    finished   INTEGER NOT NULL,
    given_up   INTEGER NOT NULL DEFAULT 0,  -- unfinished, but no longer offered
    deleted_at INTEGER,                     -- set while a deletion can still be undone
    owner      TEXT                         -- the running copy that has it open
) STRICT;
CREATE INDEX games_by_time ON games (played_at);

CREATE TABLE blocks_games (
    id         INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    mode       TEXT NOT NULL,
    score      INTEGER NOT NULL,
    lines      INTEGER NOT NULL,
    recording  BLOB NOT NULL,
    goal       INTEGER NOT NULL DEFAULT 0,
    millis     INTEGER NOT NULL DEFAULT 0,  -- the time played
    figure     INTEGER,                     -- what it is ranked by: millis or score; null if it is not
    rounds_1   INTEGER NOT NULL DEFAULT 0,  -- won by each player, in Versus
    rounds_2   INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE gomoku_games (
    id           INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- How the game stands, for lists.
    rule         TEXT NOT NULL,
    size         INTEGER NOT NULL,
    moves        TEXT NOT NULL,             -- as in h8i9
    winner       TEXT,
    ending       TEXT,
    player_1     TEXT NOT NULL,
    player_2     TEXT NOT NULL,
    black_player INTEGER NOT NULL,          -- 1 or 2: who has Black now
    -- What else it takes to play the game again.
    opener       INTEGER NOT NULL,          -- 1 or 2: who had Black at first
    opening      TEXT NOT NULL,
    base_ms      INTEGER,                   -- null with no clocks
    increment_ms INTEGER,
    black_stones TEXT NOT NULL,             -- on the board before the first move
    white_stones TEXT NOT NULL,
    first_turn   TEXT NOT NULL,
    steps        TEXT NOT NULL,             -- each with the milliseconds it took, as in h8/1200 white/800
    thinking_ms  INTEGER NOT NULL,          -- spent so far on the next step
    agent_1      TEXT NOT NULL DEFAULT 'person',  -- or as in level:3, or engine:COMMAND
    agent_2      TEXT NOT NULL DEFAULT 'person'
) STRICT;

-- A game with no row here was played by people.
CREATE TABLE blocks_players (
    id    INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    first TEXT NOT NULL,  -- person, outside, or as in level:3
    other TEXT NOT NULL
) STRICT;
