//! Opening the database: checking it, bringing it up to date, or finding that it cannot be used.

use std::path::Path;

use fourfive_blocks::{Game, Mode, Recording, Setup};
use fourfive_store::{Category, Summary};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior, params};

use super::{Fault, rows, salvage};
use crate::files::with_suffix;
use crate::patience;

type Migration = fn(&Connection) -> rusqlite::Result<()>;

/// Each version, with the step to it from the one before. A released one never changes.
/// A column is only ever added at a table's end, which a salvage relies on.
const MIGRATIONS: &[(i64, Migration)] = &[
    (OLDEST, |file| file.execute_batch(include_str!("schema-2.sql"))),
    (3, |file| {
        file.execute_batch(include_str!("schema-3.sql"))?;
        categorise(file).and_then(|()| note_top_outs(file))
    }),
    (VERSION, |file| file.execute_batch(include_str!("schema-4.sql"))),
];
const OLDEST: i64 = 2;
const VERSION: i64 = 4;
/// "45HI", which marks the file as ours.
const APPLICATION_ID: i64 = 0x3435_4849;
const HEADER_BYTES: u64 = 100;

/// SQLite's own files beside the database.
pub(super) const COMPANIONS: &[&str] = &["-wal", "-shm", "-journal"];

/// Opens `file`, or creates it. The caller holds the file's turn.
/// A check reads the whole file, so only one that `is_suspect` or must be migrated is checked.
pub(super) fn for_writing(file: &Path, is_suspect: bool) -> Result<Connection, Fault> {
    let length = |file: &Path| file.metadata().map_or(0, |file| file.len());
    // SQLite takes a tiny file for a new one: it would write over it, and delete its log.
    let holds_something = length(file) > 0 || length(&with_suffix(file, "-wal")) > 0;
    if file.is_file() && length(file) < HEADER_BYTES && holds_something {
        return Err(Fault::Damaged);
    }
    let has_damaged_log = file.is_file() && salvage::has_damaged_log(file)?;
    let mut connection = Connection::open(file)?;
    connection.busy_handler(Some(patience::wait_for_lock))?;
    // Until the file has passed, not even closing it may write to it.
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let found = inspect(&connection)?;
    if has_damaged_log {
        return Err(Fault::Damaged);
    } else if is_suspect {
        check(&connection, "integrity_check")?;
    } else if found < VERSION {
        check(&connection, "quick_check")?;
    }

    // A commit returns only once the log is on the disk itself, which on macOS takes `fullfsync`.
    // Freed pages are wiped, so that no salvage can take an old row for a current one.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cell_size_check = ON",
    )?;
    if found < VERSION {
        migrate(&connection)?;
    }
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok(connection)
}

/// Opens `file` without writing to it, unless SQLite cannot show it as a file of this version.
pub(super) fn for_reading(file: &Path) -> Result<Option<Connection>, Fault> {
    let open = |name: &Path| {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let connection = Connection::open_with_flags(name, flags)?;
        let found = inspect(&connection)?;
        if salvage::has_damaged_log(file)? {
            return Err(Fault::Damaged);
        }
        Ok((found == VERSION).then_some(connection))
    };
    open(file).or_else(|fault| match fault {
        // Told that the file cannot change, SQLite would ignore the moves that are in its log.
        Fault::Disk(_) if with_suffix(file, "-wal").metadata().is_ok_and(|log| log.len() > 0) => {
            immutable(file, open).map(|_| None)
        }
        Fault::Disk(_) => immutable(file, open),
        fault => Err(fault),
    })
}

/// Even a reader creates files beside the database, unless told that it cannot change.
fn immutable<T>(file: &Path, open: impl Fn(&Path) -> T) -> T {
    let escaped = file.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}"));
    open(format!("file:{}?immutable=1", escaped.collect::<String>()).as_ref())
}

/// Brings an older or empty database up to date, in one transaction.
pub(super) fn migrate(connection: &Connection) -> Result<(), Fault> {
    let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
    let found = version(connection)?;
    for (_, migration) in MIGRATIONS.iter().filter(|&&(version, _)| version > found) {
        migration(connection)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", VERSION)?;
    Ok(transaction.commit()?)
}

/// Takes each game's starting level and rotation system from its recording.
fn categorise(connection: &Connection) -> rusqlite::Result<()> {
    let usual = Setup::new(Mode::Marathon, 0);
    let mut query = connection.prepare("SELECT id, mode, recording FROM blocks_games")?;
    let games = query.query_map([], |row| {
        let mode = row.get::<_, String>(1).ok().and_then(|name| Mode::from_name(&name));
        let recording = Recording::from_bytes(&row.get::<_, Vec<u8>>(2).unwrap_or_default());
        Ok((row.get::<_, i64>(0)?, mode, recording.map(|it| Category::of(&it.setup()))))
    })?;
    for (id, mode, category) in games.collect::<Result<Vec<_>, _>>()? {
        match category {
            Ok(Category { level, kicks, .. }) if (level, kicks) != (usual.level, usual.kicks) => {
                connection
                    .prepare_cached("UPDATE blocks_games SET level = ?, kicks = ? WHERE id = ?")?
                    .execute(params![level, kicks.name(), id])?;
            }
            // Better in no category than the best of a wrong one.
            Err(_) if mode.is_some_and(|mode| !mode.is_original()) => {
                connection.execute("UPDATE blocks_games SET result = NULL WHERE id = ?", [id])?;
            }
            _ => {}
        }
    }
    Ok(())
}

/// Fills in `topped_out` where it is missing. Only a Dig with no result has to be played through.
pub(super) fn note_top_outs(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch(
        "UPDATE blocks_games SET topped_out = CASE
            WHEN NOT finished OR mode IN ('versus', 'practice') THEN 0
            WHEN mode = 'dig' THEN iif(result IS NULL, NULL, 0)
            WHEN mode = 'ultra' THEN millis < 1000 * goal
            ELSE goal = 0 OR lines < goal END
         FROM games WHERE games.id = blocks_games.id AND topped_out IS NULL",
    )?;
    let mut query =
        connection.prepare("SELECT id, recording FROM blocks_games WHERE topped_out IS NULL")?;
    let games = query.query_map([], |row| {
        let game = Game::from_bytes(&row.get::<_, Vec<u8>>(1).unwrap_or_default());
        let summary = game.map(|game| Summary::of_blocks(&game));
        Ok((row.get::<_, i64>(0)?, matches!(summary, Ok(Summary::Blocks { topped_out: true, .. }))))
    })?;
    let mut update = connection.prepare("UPDATE blocks_games SET topped_out = ? WHERE id = ?")?;
    for (id, topped_out) in games.collect::<Result<Vec<_>, _>>()? {
        update.execute(params![topped_out, id])?;
    }
    Ok(())
}

/// Reads the whole file with SQLite's `quick_check` or `integrity_check`.
pub(super) fn check(connection: &Connection, pragma: &str) -> Result<(), Fault> {
    let verdict: String =
        connection.query_row(&format!("PRAGMA {pragma}(1)"), [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Fault::Damaged) }
}

/// The file's version, unless it is a later one than ours.
pub(super) fn version(connection: &Connection) -> Result<i64, Fault> {
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    match version {
        0 | OLDEST..=VERSION => Ok(version),
        _ if version > VERSION => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}

/// The version of a file that is ours, or 0 for an empty one.
fn inspect(connection: &Connection) -> Result<i64, Fault> {
    let version = version(connection)?;
    let question = match version {
        0 => "SELECT count(*) = 0 FROM sqlite_schema".to_owned(),
        _ => format!("SELECT application_id = {APPLICATION_ID} FROM pragma_application_id"),
    };
    if !connection.query_row(&question, [], |row| row.get::<_, bool>(0))? {
        return Err(Fault::Damaged);
    }
    if version == VERSION {
        connection.prepare(&rows::select("", ""))?;
    }
    Ok(version)
}

/// How SQLite would answer `question` in a new history.
#[cfg(test)]
pub(super) fn plan(question: &str) -> String {
    let connection = Connection::open_in_memory().unwrap();
    migrate(&connection).unwrap();
    connection.execute_batch(super::search::TABLES).unwrap();
    let mut query = connection.prepare(&format!("EXPLAIN QUERY PLAN {question}")).unwrap();
    query
        .raw_query()
        .mapped(|row| row.get::<_, String>(3))
        .map(|step| step.unwrap() + "\n")
        .collect()
}
