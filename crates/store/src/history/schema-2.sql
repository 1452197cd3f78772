-- A game with no row here was played by people.
CREATE TABLE blocks_players (
    id    INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    first TEXT NOT NULL,  -- person, outside, or as in level:3
    other TEXT NOT NULL
) STRICT;
