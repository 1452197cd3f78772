//! Games as rows, and rows as games. A row that makes no sense reads as `None`.

use fourfive_blocks::{Mode, Recording};
use fourfive_gomoku::{Ending, Outcome, Position, Rule, Side, Size};
use jiff::Timestamp;
use rusqlite::types::FromSql;
use rusqlite::{Connection, Row, params};

use super::{Entry, GameId, SavedGame, Summary};

/// The columns that [`entry`] reads.
pub(super) const SELECT_ENTRIES: &str = "
    SELECT id, played_at, finished, owner, mode, score, lines, rule, size, moves, winner, ending
    FROM games LEFT JOIN blocks_games USING (id) LEFT JOIN gomoku_games USING (id)";

/// The columns that [`game`] reads.
pub(super) const SELECT_GAME: &str = "SELECT * FROM games LEFT JOIN blocks_games USING (id) LEFT JOIN gomoku_games USING (id) WHERE id = ?";

pub(super) fn write(
    connection: &Connection,
    id: GameId,
    game: &SavedGame,
) -> rusqlite::Result<usize> {
    match game {
        SavedGame::Blocks(game) => {
            let (well, recording) = (game.well(), game.recording());
            let score = i64::try_from(well.score()).unwrap_or(i64::MAX);
            connection.execute(
                "REPLACE INTO blocks_games (id, mode, score, lines, recording) VALUES (?, ?, ?, ?, ?)",
                params![id.0, recording.setup().mode.name(), score, well.lines(), recording.to_bytes()],
            )
        }
        SavedGame::Gomoku(game) => connection.execute(
            "REPLACE INTO gomoku_games (id, rule, size, moves, winner, ending) VALUES (?, ?, ?, ?, ?, ?)",
            params![
                id.0,
                game.position().rule().name(),
                game.position().size().lines(),
                fourfive_gomoku::spell_moves(game.moves()),
                game.outcome().and_then(|outcome| outcome.winner).map(Side::name),
                game.outcome().map(|outcome| outcome.ending.name()),
            ],
        ),
    }
}

pub(super) fn entry(row: &Row) -> Option<Entry> {
    Some(Entry {
        id: GameId(column(row, "id")?),
        played_at: Timestamp::from_millisecond(column(row, "played_at")?).ok()?,
        finished: column(row, "finished")?,
        summary: summary(row)?,
    })
}

pub(super) fn game(row: &Row) -> Option<SavedGame> {
    match summary(row)? {
        Summary::Blocks { .. } => {
            let recording = Recording::from_bytes(&column::<Vec<u8>>(row, "recording")?).ok()?;
            Some(SavedGame::Blocks(fourfive_blocks::Game::replay(&recording).into()))
        }
        Summary::Gomoku { rule, size, moves, outcome } => {
            let mut game = fourfive_gomoku::Game::new(Position::new(rule, size));
            game.play_list(&moves).ok()?;
            if outcome.is_some_and(|outcome| outcome.ending == Ending::Resignation) {
                game.resign();
            }
            Some(SavedGame::Gomoku(game.into()))
        }
    }
}

fn summary(row: &Row) -> Option<Summary> {
    let text = |name| column::<String>(row, name);
    if let Some(mode) = text("mode") {
        let score = column::<i64>(row, "score")?.try_into().ok()?;
        return Some(Summary::Blocks {
            mode: Mode::from_name(&mode)?,
            score,
            lines: column(row, "lines")?,
        });
    }
    let winner =
        text("winner").and_then(|name| Side::BOTH.into_iter().find(|side| side.name() == name));
    let outcome = match text("ending") {
        Some(ending) => Some(Outcome { winner, ending: Ending::from_name(&ending)? }),
        None => None,
    };
    let (rule, size) = (Rule::from_name(&text("rule")?)?, Size::new(column(row, "size")?)?);
    Some(Summary::Gomoku { rule, size, moves: text("moves")?, outcome })
}

fn column<T: FromSql>(row: &Row, name: &str) -> Option<T> {
    row.get::<_, Option<T>>(name).ok().flatten()
}
