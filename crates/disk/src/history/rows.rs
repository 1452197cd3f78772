//! Games as rows, and rows as games. A row that makes no sense reads as `None`.

use fourfive_blocks::{Agent, Ending, Game, Micros, Phase};
use fourfive_store::{AnyGame, Category, Entry, GameId, SavedGame, Summary};
use jiff::Timestamp;
use rusqlite::types::FromSql;
use rusqlite::{Connection, Row, params};

use super::contest_rows;

/// The columns that [`entry`] reads. Every query begins with them, in this order, since looking
/// each up by name would take most of the time of listing a long history.
const LISTED: [&str; 29] = [
    "id",
    "played_at",
    "finished",
    "retry",
    "owner",
    "mode",
    "score",
    "lines",
    "goal",
    "level",
    "kicks",
    "millis",
    "rounds_1",
    "rounds_2",
    "first",
    "other",
    "rule",
    "size",
    "moves",
    "winner",
    "ending",
    "player_1",
    "player_2",
    "black_player",
    "topped_out",
    "opening",
    "agent_1",
    "agent_2",
    "helped",
];

pub(super) const NEWEST_FIRST: &str = "ORDER BY played_at DESC, id DESC";

/// A query of the games that are not deleted, for the listed columns and any `more`.
/// `rest` goes on from its condition.
pub(super) fn select(more: &str, rest: &str) -> String {
    format!(
        "SELECT {} {more} FROM games LEFT JOIN blocks_games USING (id) LEFT JOIN gomoku_games USING (id)
         LEFT JOIN blocks_players USING (id) WHERE deleted_at IS NULL {rest}",
        LISTED.join(", ")
    )
}

pub(super) fn write(
    connection: &Connection,
    id: GameId,
    saved: &SavedGame,
    at: Timestamp,
) -> rusqlite::Result<usize> {
    match &saved.game {
        AnyGame::Blocks(game) => {
            let (well, state) = (game.well(), game.state());
            let whole = |number: u64| i64::try_from(number).unwrap_or(i64::MAX);
            let (category @ Category { mode, goal, level, .. }, result) = (
                Category::of(state.setup()),
                Category::result(game).filter(|_| !saved.is_retry).map(whole),
            );
            let (score, millis) = (whole(well.score()), whole(state.time_played().as_millis()));
            let rounds = state.rounds_won();
            write_players(connection, id, state.setup().agents)?;
            let mut statement = connection.prepare_cached(
                "REPLACE INTO blocks_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            )?;
            statement.execute(params![
                id.0,
                mode.name(),
                score,
                well.lines(),
                game.to_bytes(),
                goal,
                millis,
                result,
                rounds[0],
                rounds[1],
                level,
                category.kicks_and_rules(),
                result.map(|_| at.as_millisecond()),
                state.phase() == Phase::Over(Ending::ToppedOut)
            ])
        }
        AnyGame::Gomoku(contest) => contest_rows::write(connection, id, contest, &saved.programs),
    }
}

pub(super) fn write_players(
    connection: &Connection,
    id: GameId,
    agents: [Agent; 2],
) -> rusqlite::Result<()> {
    if agents != [Agent::Person; 2] {
        let [first, other] = agents.map(|agent| agent.to_string());
        connection
            .prepare_cached("REPLACE INTO blocks_players VALUES (?, ?, ?)")?
            .execute(params![id.0, first, other])?;
    }
    Ok(())
}

/// The columns `game` and `variant`.
pub(super) fn kind(summary: &Summary) -> [&'static str; 2] {
    let variant = match summary {
        Summary::Blocks { category, .. } => category.mode.name(),
        Summary::Gomoku { rule, .. } => rule.name(),
    };
    [summary.kind().name(), variant]
}

pub(super) fn entry(row: &Row) -> Option<Entry> {
    Some(Entry {
        id: GameId(column(row, "id")?),
        played_at: Timestamp::from_millisecond(column(row, "played_at")?).ok()?,
        finished: column(row, "finished")?,
        is_retry: column(row, "retry")?,
        summary: summary(row)?,
    })
}

pub(super) fn game(row: &Row) -> Option<SavedGame> {
    let game = match summary(row)? {
        Summary::Blocks { .. } => {
            AnyGame::Blocks(Game::from_bytes(&column::<Vec<u8>>(row, "recording")?).ok()?.into())
        }
        Summary::Gomoku { .. } => AnyGame::Gomoku(contest_rows::contest(row)?.into()),
    };
    let programs = contest_rows::seatings(row).unwrap_or_default().map(|seating| seating.program);
    Some(SavedGame { game, programs, is_retry: column(row, "retry")? })
}

fn summary(row: &Row) -> Option<Summary> {
    let Some(mode) = column::<String>(row, "mode") else { return contest_rows::summary(row) };
    let score = column::<i64>(row, "score")?.try_into().ok()?;
    let time = Micros::from_millis(column::<i64>(row, "millis")?.try_into().ok()?);
    let agent = |name| {
        column::<String>(row, name).map_or(Some(Agent::Person), |name| Agent::from_name(&name))
    };
    Some(Summary::Blocks {
        agents: [agent("first")?, agent("other")?],
        category: Category::stored(
            &mode,
            column(row, "goal")?,
            column(row, "level")?,
            &column::<String>(row, "kicks")?,
        )?,
        score,
        lines: column(row, "lines")?,
        time,
        topped_out: column(row, "topped_out").unwrap_or(false),
        rounds: [column(row, "rounds_1")?, column(row, "rounds_2")?],
    })
}

pub(super) fn column<T: FromSql>(row: &Row, name: &str) -> Option<T> {
    match LISTED.iter().position(|&listed| listed == name) {
        Some(index) => row.get::<_, Option<T>>(index).ok()?,
        None => row.get::<_, Option<T>>(name).ok()?,
    }
}
