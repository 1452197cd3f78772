-- With its mode and goal, these are a game's category. `open.rs` fills them in from the recordings.
ALTER TABLE blocks_games ADD COLUMN level INTEGER NOT NULL DEFAULT 1;  -- at the start
ALTER TABLE blocks_games ADD COLUMN kicks TEXT NOT NULL DEFAULT 'srs-plus';  -- and any rule set
ALTER TABLE blocks_games RENAME COLUMN figure TO result;

-- What lists are filtered by is repeated here, since an index cannot span two tables.
ALTER TABLE games ADD COLUMN game TEXT;     -- blocks or gomoku
ALTER TABLE games ADD COLUMN variant TEXT;  -- the mode of Blocks, or the rule of Gomoku
UPDATE games SET game = 'blocks', variant = mode FROM blocks_games WHERE blocks_games.id = games.id;
UPDATE games SET game = 'gomoku', variant = rule FROM gomoku_games WHERE gomoku_games.id = games.id;

-- A second try, from the middle of a reviewed game.
ALTER TABLE games ADD COLUMN retry INTEGER NOT NULL DEFAULT 0;

-- Each gives the games that are not deleted in order of time, and then of id.
-- A salvage knows the first by its number of columns, which no other index may share.
DROP INDEX games_by_time;
CREATE INDEX games_by_time ON games (deleted_at, played_at);
CREATE INDEX games_by_finished ON games (deleted_at, finished, played_at);
CREATE INDEX games_by_game ON games (deleted_at, game, played_at);
CREATE INDEX games_by_variant ON games (deleted_at, variant, played_at);
-- The bests are read without touching the recordings.
CREATE INDEX results_by_category ON blocks_games (mode, goal, level, kicks, result)
    WHERE result IS NOT NULL;

-- `games.played_at` again, for a game that has a result, since an index cannot span two tables.
ALTER TABLE blocks_games ADD COLUMN result_at INTEGER;
UPDATE blocks_games SET result_at = played_at FROM games
    WHERE games.id = blocks_games.id AND result IS NOT NULL;
CREATE INDEX results_by_time ON blocks_games (mode, goal, level, kicks, result_at, id, result)
    WHERE result IS NOT NULL;

-- Most of a keen player's games are given up, and the home screen must not have to pass them all.
CREATE INDEX games_on_offer ON games (deleted_at, finished, given_up, played_at);

-- Null only until `open.rs` has filled it in.
ALTER TABLE blocks_games ADD COLUMN topped_out INTEGER;
ALTER TABLE gomoku_games ADD COLUMN fouls_lose INTEGER NOT NULL DEFAULT 0;

-- When it was first saved, by which a backup knows it again after more play. Null means `played_at`.
ALTER TABLE games ADD COLUMN began_at INTEGER;
