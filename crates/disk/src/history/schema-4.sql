-- A hint, an undo or another aid was used against a machine, so the game is not rated.
ALTER TABLE gomoku_games ADD COLUMN helped INTEGER NOT NULL DEFAULT 0;
