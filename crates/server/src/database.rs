//! The rooms in SQLite. `docs/server.md` has the format.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use fourfive_protocol::Key;
use rusqlite::{Connection, OptionalExtension, Result, TransactionBehavior};

use crate::StartError;

const VERSION: u32 = 1;
const SCHEMA: &str = "
    CREATE TABLE rooms (
        key BLOB PRIMARY KEY,
        watch BLOB NOT NULL UNIQUE,
        changed_at INTEGER NOT NULL,
        state TEXT NOT NULL
    ) STRICT;
    CREATE INDEX rooms_by_age ON rooms (changed_at);";
const MOST_ROOMS: i64 = 100_000;
const DAYS_KEPT: i64 = 30;

/// Clones share one connection.
#[derive(Clone)]
pub(crate) struct Database(Arc<Mutex<Connection>>);

impl Database {
    pub(crate) fn open(file: &Path) -> Result<Self, StartError> {
        let failed = |cause: &dyn ToString| StartError::Database(file.into(), cause.to_string());
        file.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(|cause| failed(&cause))?;
        let mut connection = Connection::open(file).map_err(|cause| failed(&cause))?;
        match prepare(&mut connection).map_err(|cause| failed(&cause))? {
            VERSION => Ok(Self(Arc::new(Mutex::new(connection)))),
            _ => Err(StartError::Newer(file.into())),
        }
    }

    /// Says whether there was room for it.
    pub(crate) async fn add(&self, key: Key, watch: Key, state: String) -> Result<bool> {
        let insert = "INSERT INTO rooms SELECT ?1, ?2, unixepoch(), ?3 WHERE (SELECT count(*) FROM rooms) < ?4";
        self.run(move |it| Ok(it.execute(insert, (key.0, watch.0, state, MOST_ROOMS))? == 1)).await
    }

    /// The key for playing of the room that has this one, for playing or for watching.
    pub(crate) async fn find(&self, key: Key) -> Result<Option<Key>> {
        let select = "SELECT key FROM rooms WHERE key = ?1 OR watch = ?1";
        self.run(move |it| it.query_row(select, [key.0], |row| row.get(0).map(Key)).optional())
            .await
    }

    pub(crate) async fn load(&self, key: Key) -> Result<String> {
        self.run(move |it| {
            it.query_row("SELECT state FROM rooms WHERE key = ?1", [key.0], |row| row.get(0))
        })
        .await
    }

    /// Returns once it is on the disk.
    pub(crate) async fn save(&self, key: Key, state: String) -> Result<()> {
        let update =
            "UPDATE rooms SET state = ?2, changed_at = unixepoch() WHERE key = ?1 RETURNING 1";
        self.run(move |it| {
            let saving = it.transaction()?;
            saving.prepare_cached(update)?.query_one((key.0, state), |_| Ok(()))?;
            saving.commit()
        })
        .await
    }

    pub(crate) async fn forget_old_rooms(&self) -> Result<usize> {
        self.run(|it| {
            it.execute("DELETE FROM rooms WHERE changed_at < unixepoch() - ?1 * 86400", [DAYS_KEPT])
        })
        .await
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let connection = Arc::clone(&self.0);
        let work = move || work(&mut connection.lock().unwrap_or_else(PoisonError::into_inner));
        // It is cancelled only when the server stops.
        tokio::task::spawn_blocking(work).await.unwrap_or(Err(rusqlite::Error::UnwindingPanic))
    }
}

/// Returns the file's version. A later one is left as it is.
fn prepare(connection: &mut Connection) -> Result<u32> {
    let setting_up = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    match setting_up.pragma_query_value(None, "user_version", |row| row.get(0))? {
        0 => setting_up.execute_batch(&format!("{SCHEMA} PRAGMA user_version = {VERSION};"))?,
        VERSION => {}
        later => return Ok(later),
    }
    setting_up.commit()?;
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")?;
    Ok(VERSION)
}
