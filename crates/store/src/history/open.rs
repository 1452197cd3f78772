//! Opening the database: checking it, bringing it up to date, or finding that it cannot be used.

use std::path::Path;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::{Fault, rows};
use crate::disk::with_suffix;
use crate::folders::PATIENCE;

/// The statements at index n take a database from version n to n + 1. A released one never changes.
/// After the first they only add tables, which [`for_reading`] relies on.
const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql"), include_str!("schema-2.sql")];
/// "45HI", which marks the file as ours.
const APPLICATION_ID: i64 = 0x3435_4849;
const HEADER_BYTES: u64 = 100;

/// SQLite's own files beside the database.
pub(super) const COMPANIONS: &[&str] = &["-wal", "-shm", "-journal"];

/// Opens `file`, or creates it. The caller holds the file's turn.
pub(super) fn for_writing(file: &Path) -> Result<Connection, Fault> {
    let length = |file: &Path| file.metadata().map_or(0, |file| file.len());
    // SQLite takes a tiny file for a new one: it would write over it, and delete its log.
    let holds_something = length(file) > 0 || length(&with_suffix(file, "-wal")) > 0;
    if file.is_file() && length(file) < HEADER_BYTES && holds_something {
        return Err(Fault::Damaged);
    }
    let mut connection = Connection::open(file)?;
    connection.busy_timeout(PATIENCE)?;
    // Until the file has passed, not even closing it may write to it.
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let found = inspect(&connection)?;
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;

    // With a write-ahead log a commit needs no wait for the disk, yet survives a killed process.
    // A power cut may undo the last commits, but cannot damage the file.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON",
    )?;
    if found < MIGRATIONS.len() {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for migration in &MIGRATIONS[found..] {
            transaction.execute_batch(migration)?;
        }
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
        transaction.commit()?;
    }
    Ok(connection)
}

/// Opens `file` on a disk that takes no writes.
pub(super) fn for_reading(file: &Path) -> Result<Connection, Fault> {
    let open = |name: &Path| {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let connection = Connection::open_with_flags(name, flags)?;
        // An older file cannot be brought up to date here, so its missing tables are made in memory.
        for migration in &MIGRATIONS[inspect(&connection)?.max(1)..] {
            connection.pragma_update(None, "temp_store", "MEMORY")?;
            connection.execute_batch(&migration.replace("CREATE TABLE", "CREATE TEMP TABLE"))?;
        }
        Ok(connection)
    };
    open(file).or_else(|fault| match fault {
        // Even a reader creates files beside the database, unless told that it cannot change.
        Fault::Disk(_) => {
            let escaped =
                file.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}"));
            open(format!("file:{}?immutable=1", escaped.collect::<String>()).as_ref())
        }
        fault => Err(fault),
    })
}

/// The file's version, unless it is a later one than ours.
pub(super) fn version(connection: &Connection) -> Result<usize, Fault> {
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    match usize::try_from(version) {
        Ok(version) if version <= MIGRATIONS.len() => Ok(version),
        Ok(_) => Err(Fault::Newer),
        Err(_) => Err(Fault::Damaged),
    }
}

/// The version of a file that is sound and ours, or 0 for an empty one.
fn inspect(connection: &Connection) -> Result<usize, Fault> {
    let version = version(connection)?;
    let question = match version {
        0 => "SELECT count(*) = 0 FROM sqlite_schema".to_owned(),
        _ => format!(
            "SELECT application_id = {APPLICATION_ID} AND quick_check = 'ok'
             FROM pragma_application_id, pragma_quick_check(1)"
        ),
    };
    if !connection.query_row(&question, [], |row| row.get::<_, bool>(0))? {
        return Err(Fault::Damaged);
    }
    if version == MIGRATIONS.len() {
        connection.prepare(&rows::select("", ""))?;
    }
    Ok(version)
}

#[test]
fn an_older_file_is_read_where_it_cannot_be_brought_up_to_date() {
    let folder = tempfile::TempDir::new().unwrap();
    let (file, sample) = (
        folder.path().join("history"),
        include_bytes!("../../tests/storage/samples/history-1-modern.sqlite"),
    );
    std::fs::write(&file, sample).unwrap();
    let Ok(connection) = for_reading(&file) else { panic!("it is sound") };
    let mut query = connection.prepare(&rows::select("", "")).unwrap();
    assert_eq!(
        query.query_map([], |row| Ok(rows::entry(row))).unwrap().flatten().flatten().count(),
        2
    );
    assert_eq!(std::fs::read(&file).unwrap(), sample);
}
