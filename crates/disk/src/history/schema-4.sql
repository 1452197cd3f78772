-- `games.played_at` again, for a game that has a result, since an index cannot span two tables.
ALTER TABLE blocks_games ADD COLUMN result_at INTEGER;
UPDATE blocks_games SET result_at = played_at FROM games
    WHERE games.id = blocks_games.id AND result IS NOT NULL;
CREATE INDEX results_by_time ON blocks_games (mode, goal, level, kicks, result_at, id, result)
    WHERE result IS NOT NULL;

-- Most of a keen player's games are given up, and the home screen must not have to pass them all.
CREATE INDEX games_on_offer ON games (deleted_at, finished, given_up, played_at);
