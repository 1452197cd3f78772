//! Bringing every game that can be read out of a damaged history, of any version.

mod log;
mod pages;
mod swap;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::ops::RangeInclusive;
use std::path::Path;

use fourfive_blocks::Recording;
use fourfive_store::{Category, GameId, GameKind, Salvage};
use jiff::Timestamp;
use rusqlite::types::Value::{self, Blob, Integer, Null, Text};
use rusqlite::{Connection, ErrorCode, Row, params, params_from_iter};

use self::log::Log;
use self::pages::{Pages, Record};
pub(super) use self::swap::{finish, is_under_way, prepare};
use super::{Fault, open, rows};

/// The owner of a game whose own was lost. Any copy that has the game open may go on saving it.
pub(super) const UNKNOWN_OWNER: &str = "unknown";
/// The tables of games were the first things made in the file, and a root never moves.
const FIRST_ROOTS: RangeInclusive<u32> = GAMES_ROOT..=6;
const GAMES_ROOT: u32 = 2;
/// Any other is the work of damage, and could use up the ids of games to come.
const LIKELY_IDS: RangeInclusive<i64> = 1..=u32::MAX as i64;
/// In the oldest version, and in this one.
const GOMOKU_COLUMNS: RangeInclusive<usize> = 20..=22;

/// A game's row in the table `games`, or as much of it as an index holds.
struct Head {
    played_at: i64,
    finished: Option<bool>,
    given_up: bool,
    is_retry: bool,
    deleted_at: Option<i64>,
    owner: Option<String>,
}

/// What a scan has met, besides the games that it has copied.
#[derive(Default)]
struct Findings {
    heads: BTreeMap<i64, Head>,
    ids: BTreeSet<i64>,
    last_id_given: i64,
}

/// Whether SQLite would drop commits from the log of `file` without a word.
pub(super) fn has_damaged_log(file: &Path) -> io::Result<bool> {
    Ok(Log::read(file)?.is_some_and(|log| log.is_damaged))
}

/// Copies the games of `file`, with their ids, into the empty database `new`. Those that `me` has
/// open are about to be saved again, and so are never lost.
pub(super) fn copy_games(file: &Path, new: &Connection, me: &str) -> Result<Salvage, Fault> {
    let (pages, mut found) = (Pages::open(file)?, Findings::default());
    open::migrate(new)?;
    new.pragma_update(None, "foreign_keys", false)?;
    let transaction = new.unchecked_transaction()?;
    let broken = pages.scan(FIRST_ROOTS, |record| match found.take(record, new) {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) => Ok(()),
        taken => taken,
    })?;

    let (mut kept, mut lost, mut deleted) = (0, 0, 0);
    // With no time of its own left, a game is listed beside the one that was begun before it.
    let first_time = found.heads.values().next().map(|head| head.played_at);
    let mut time = first_time.unwrap_or_else(|| Timestamp::now().as_millisecond());
    for &id in &found.ids {
        let head = found.heads.remove(&id).unwrap_or_else(|| Head::at(time, None));
        time = head.played_at;
        match restore(new, GameId(id), &head)? {
            _ if head.deleted_at.is_some() => deleted += 1,
            is_read if is_read || head.owner.as_deref() == Some(me) => kept += 1,
            _ => lost += 1,
        }
    }
    open::note_top_outs(new)?;
    // The table of games names every game. So do the other trees, between them.
    let has_every_id = !broken.contains(&GAMES_ROOT) || broken.len() == 1;
    let last_id = found.last_id_given.max(found.ids.last().copied().unwrap_or(0));
    if !has_every_id {
        lost = last_id as usize - kept - deleted;
    }
    new.execute("DELETE FROM sqlite_sequence", [])?;
    new.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", [last_id])?;
    transaction.commit()?;
    Ok(Salvage { kept, lost, is_exact: has_every_id && !pages.has_damaged_log() })
}

/// Gives a copied game its head if it makes sense, removes it if not, and says which.
fn restore(new: &Connection, id: GameId, head: &Head) -> rusqlite::Result<bool> {
    new.prepare_cached("INSERT INTO games (id, played_at, finished) VALUES (?, ?, 0)")?
        .execute([id.0, head.played_at])?;
    let read = |row: &Row| {
        let summary = rows::entry(row)?.summary;
        // A recording has passed its checksum. To play each one through would take minutes.
        let known = head.finished.filter(|_| summary.kind() == GameKind::Blocks);
        Some((summary, known.or_else(|| Some(rows::game(row)?.game.is_finished()))?))
    };
    let mut query = new.prepare_cached(&rows::select(", *", "AND id = ?"))?;
    let Some((summary, finished)) = query.query_row([id.0], |row| Ok(read(row)))? else {
        for table in ["blocks_players", "blocks_games", "gomoku_games", "games"] {
            new.execute(&format!("DELETE FROM {table} WHERE id = ?"), [id.0])?;
        }
        return Ok(false);
    };
    let (Head { given_up, is_retry, deleted_at, owner, .. }, [game, variant]) =
        (head, rows::kind(&summary));
    new.prepare_cached(
        "UPDATE games SET finished = ?, given_up = ?, retry = ?, deleted_at = ?, owner = ?, game = ?, variant = ?
         WHERE id = ?",
    )?
    .execute(params![finished, given_up, is_retry, deleted_at, owner, game, variant, id.0])?;
    new.prepare_cached(
        "UPDATE blocks_games SET result_at = ? WHERE id = ? AND result IS NOT NULL",
    )?
    .execute([head.played_at, id.0])?;
    Ok(true)
}

impl Findings {
    /// A page does not say which table it is of, so a record is known by its columns.
    /// Of two for one game, the first is kept.
    fn take(&mut self, Record { rowid, values }: Record, new: &Connection) -> rusqlite::Result<()> {
        let Some(id) = rowid else {
            // An entry of `games_by_time`, which in version 2 has no `deleted_at`.
            if let [ref deleted_at @ .., Integer(played_at), Integer(id)] = values[..]
                && deleted_at.len() <= 1
            {
                self.note(id, Head::at(played_at, deleted_at.first().and_then(integer)));
            }
            return Ok(());
        };
        match &values[..] {
            _ if !LIKELY_IDS.contains(&id) => {}
            [Text(table), Integer(last)] if table == "games" && LIKELY_IDS.contains(last) => {
                self.last_id_given = self.last_id_given.max(*last);
            }
            [
                Null,
                Integer(at),
                Integer(finished),
                Integer(given_up),
                deleted_at,
                owner,
                rest @ ..,
            ] => {
                let head = Head {
                    finished: Some(*finished != 0),
                    given_up: *given_up != 0,
                    is_retry: matches!(rest, [_, _, Integer(1), ..]),
                    owner: if let Text(owner) = owner { Some(owner.clone()) } else { None },
                    ..Head::at(*at, integer(deleted_at))
                };
                self.note(id, head);
            }
            [Null, Text(_), _, _, Blob(recording), _, _, _, _, _, ..] => {
                self.ids.insert(id);
                let Ok(recording) = Recording::from_bytes(recording) else { return Ok(()) };
                let category = Category::of(&recording.setup());
                let rest =
                    [Integer(category.level.into()), Text(category.kicks_and_rules()), Null, Null];
                insert(new, "blocks_games", id, values[1..10].iter().chain(&rest))?;
                rows::write_players(new, GameId(id), recording.setup().agents)?;
            }
            [Null, Text(_), ..] if GOMOKU_COLUMNS.contains(&values.len()) => {
                self.ids.insert(id);
                let columns = values[1..].iter().chain([&Integer(0); 2]);
                insert(new, "gomoku_games", id, columns.take(GOMOKU_COLUMNS.end() - 1))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn note(&mut self, id: i64, head: Head) {
        let is_better = |old: &Head| old.finished.is_none() && head.finished.is_some();
        if LIKELY_IDS.contains(&id) && Timestamp::from_millisecond(head.played_at).is_ok() {
            self.ids.insert(id);
            if self.heads.get(&id).is_none_or(is_better) {
                self.heads.insert(id, head);
            }
        }
    }
}

impl Head {
    fn at(played_at: i64, deleted_at: Option<i64>) -> Self {
        let owner = Some(UNKNOWN_OWNER.to_owned());
        Self { played_at, finished: None, given_up: false, is_retry: false, deleted_at, owner }
    }
}

fn insert<'a>(
    new: &Connection,
    table: &str,
    id: i64,
    columns: impl Iterator<Item = &'a Value>,
) -> rusqlite::Result<usize> {
    let (columns, id) = (Vec::from_iter(columns), Integer(id));
    new.prepare_cached(&format!("INSERT INTO {table} VALUES (?{})", ", ?".repeat(columns.len())))?
        .execute(params_from_iter([&id].into_iter().chain(columns)))
}

fn integer(value: &Value) -> Option<i64> {
    if let Integer(number) = *value { Some(number) } else { None }
}
