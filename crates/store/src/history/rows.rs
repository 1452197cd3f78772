//! Games as rows, and rows as games. A row that makes no sense reads as `None`.

use fourfive_blocks::{Mode, Recording};
use fourfive_gomoku::Position;
use jiff::Timestamp;
use rusqlite::types::FromSql;
use rusqlite::{Connection, Row, params};

use super::{Entry, GameId, SavedGame, Summary, contest_rows};

/// The columns that [`entry`] reads. Every query begins with them, in this order, since looking
/// each up by name would take most of the time of listing a long history.
const LISTED: [&str; 15] = [
    "id",
    "played_at",
    "finished",
    "owner",
    "mode",
    "score",
    "lines",
    "rule",
    "size",
    "moves",
    "winner",
    "ending",
    "player_1",
    "player_2",
    "black_player",
];

/// A query of the games that are not deleted, for the listed columns and any `more`.
/// `rest` goes on from its condition.
pub(super) fn select(more: &str, rest: &str) -> String {
    format!(
        "SELECT {} {more} FROM games LEFT JOIN blocks_games USING (id) LEFT JOIN gomoku_games USING (id)
         WHERE deleted_at IS NULL {rest}",
        LISTED.join(", ")
    )
}

pub(super) fn write(
    connection: &Connection,
    id: GameId,
    game: &SavedGame,
) -> rusqlite::Result<usize> {
    match game {
        SavedGame::Blocks(game) => {
            let (well, recording) = (game.well(), game.recording());
            let score = i64::try_from(well.score()).unwrap_or(i64::MAX);
            connection.prepare_cached("REPLACE INTO blocks_games (id, mode, score, lines, recording) VALUES (?, ?, ?, ?, ?)")?.execute(
                params![id.0, recording.setup().mode.name(), score, well.lines(), recording.to_bytes()],
            )
        }
        SavedGame::Gomoku(contest) => contest_rows::write(connection, id, contest),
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
        Summary::Gomoku { rule, size, outcome, .. } => Some(SavedGame::Gomoku(
            contest_rows::contest(row, &Position::new(rule, size), outcome)?.into(),
        )),
    }
}

fn summary(row: &Row) -> Option<Summary> {
    let Some(mode) = column::<String>(row, "mode") else { return contest_rows::summary(row) };
    let score = column::<i64>(row, "score")?.try_into().ok()?;
    Some(Summary::Blocks { mode: Mode::from_name(&mode)?, score, lines: column(row, "lines")? })
}

pub(super) fn column<T: FromSql>(row: &Row, name: &str) -> Option<T> {
    match LISTED.iter().position(|&listed| listed == name) {
        Some(index) => row.get::<_, Option<T>>(index).ok()?,
        None => row.get::<_, Option<T>>(name).ok()?,
    }
}
