//! Games that the history has refused, kept in a file of their own until it takes them.
//!
//! That file is a small history itself, so the same migrations serve both. Two more tables say which
//! stored game each one continues, and which deletions were undone.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use fourfive_store::{GameId, Leaving, SavedGame};
use jiff::Timestamp;
use rusqlite::{Connection, MAIN_DB, Row, params};

use super::{Database, Fault, Revision, open, rows};
use crate::files::{self, make_folder};

const EXTENSION: &str = "sqlite";
const TABLES: &str = "
    CREATE TABLE rescued (id INTEGER, old_id INTEGER, old_played_at INTEGER, given_up INTEGER);
    CREATE TABLE undeleted (id INTEGER)";

/// A game as it should have been saved.
pub(crate) struct Refused<'a> {
    pub(crate) game: &'a SavedGame,
    pub(crate) played_at: Timestamp,
    /// What the history holds of it.
    pub(crate) stored: Option<Revision>,
    pub(crate) is_given_up: bool,
}

/// This copy's rescue file. Its lock keeps other copies from taking it.
pub(crate) struct Rescue {
    folder: PathBuf,
    file: Option<(PathBuf, File)>,
}

impl Rescue {
    pub(crate) fn beside(history: &Path) -> Self {
        Self { folder: folder_beside(history), file: None }
    }

    /// Replaces all that it holds.
    pub(crate) fn keep<'a>(
        &mut self,
        games: impl Iterator<Item = Refused<'a>>,
        undeleted: impl Iterator<Item = GameId>,
    ) -> Result<(), Fault> {
        let connection = Connection::open_in_memory()?;
        open::migrate(&connection)?;
        connection.execute_batch(TABLES)?;
        let database = Database::new(connection, PathBuf::new(), Some(String::new()))?;
        let connection = database.connection();
        for Refused { game, played_at, stored, is_given_up } in games {
            let id = database.save(None, game, played_at)?.id.0;
            let (old_id, old_at) =
                stored.map(|old| (old.id.0, old.played_at.as_millisecond())).unzip();
            let row = params![id, old_id, old_at, is_given_up];
            connection.execute("INSERT INTO rescued VALUES (?, ?, ?, ?)", row)?;
        }
        for GameId(id) in undeleted {
            connection.execute("INSERT INTO undeleted VALUES (?)", [id])?;
        }
        make_folder(&self.folder)?;
        let (file, _) = match &mut self.file {
            Some(open) => open,
            none => none.insert(files::claim_new(&self.folder, EXTENSION)?),
        };
        Ok(files::replace(file, &database.into_connection().serialize(MAIN_DB)?)?)
    }

    /// The history has taken it all.
    pub(crate) fn discard(&mut self) {
        self.file.take().into_iter().for_each(|(file, _lock)| files::remove_claimed(&file));
    }
}

/// Brings what copies that have ended left behind into `database`. A file that cannot be read is
/// left as it is.
pub(super) fn restore_all(history: &Path, database: &Database) -> Result<(), Fault> {
    for file in files::oldest_first(&folder_beside(history), EXTENSION) {
        let Ok(_lock) = files::claim(&file) else { continue };
        let Ok((games, undeleted)) = read(&file) else { continue };
        for (game, played_at, stored, leaving) in games {
            if !is_there(database, &game, played_at)? {
                database.release(database.save(stored, &game, played_at)?.id, leaving)?;
            }
        }
        undeleted.into_iter().try_for_each(|id| database.set_deleted(id, false).map(drop))?;
        files::remove_claimed(&file);
    }
    Ok(())
}

/// An earlier try may have been cut short after it had brought the game in.
fn is_there(database: &Database, game: &SavedGame, at: Timestamp) -> rusqlite::Result<bool> {
    let mut question = database.connection().prepare(&rows::select("", "AND played_at = ?"))?;
    let entries = question.query_map([at.as_millisecond()], |row| Ok(rows::entry(row)))?;
    Ok(entries.flatten().flatten().any(|entry| entry.summary == game.game.summary()))
}

pub(super) fn is_waiting(history: &Path) -> bool {
    !files::oldest_first(&folder_beside(history), EXTENSION).is_empty()
}

type Rescued = (SavedGame, Timestamp, Option<Revision>, Leaving);

fn read(file: &Path) -> Result<(Vec<Rescued>, Vec<GameId>), Fault> {
    let (mut connection, bytes) = (Connection::open_in_memory()?, fs::read(file)?);
    connection.deserialize_read_exact(MAIN_DB, &bytes[..], bytes.len(), false)?;
    open::migrate(&connection)?;
    let database = Database::new(connection, PathBuf::new(), None)?;
    let read_row =
        |row: &Row| Ok((row.get(0)?, row.get::<_, Option<i64>>(1)?.zip(row.get(2)?), row.get(3)?));
    let mut games = Vec::new();
    for row in database.connection().prepare("SELECT * FROM rescued")?.query_map([], read_row)? {
        let (id, old, is_given_up) = row?;
        let (game, saved) = database.load(GameId(id), &mut Vec::new())?.ok_or(Fault::Damaged)?;
        let stored = old.and_then(|(id, at)| {
            Some(Revision { id: GameId(id), played_at: Timestamp::from_millisecond(at).ok()? })
        });
        let leaving = if is_given_up { Leaving::ForGood } else { Leaving::ForNow };
        games.push((game, saved.played_at, stored, leaving));
    }
    let mut undeleted = database.connection().prepare("SELECT id FROM undeleted")?;
    let undeleted = undeleted.query_map([], |row| row.get(0).map(GameId))?;
    Ok((games, undeleted.collect::<Result<_, _>>()?))
}

fn folder_beside(history: &Path) -> PathBuf {
    history.with_file_name("rescued")
}
