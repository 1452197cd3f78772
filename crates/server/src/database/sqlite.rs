//! SQLite: one connection, which commits all the work that is waiting with one sync.

use std::path::Path;
use std::sync::mpsc::Receiver;

use rusqlite::types::{Assign, ValueRef};
use rusqlite::{CachedStatement, Connection, ToSql, params_from_iter};

use super::sql::{Sql, Value};
use super::{Error, Job, Result, run_guarded, schema};

const MOST_IN_A_COMMIT: usize = 256;
const NOW_MS: &str = "CAST(unixepoch('subsec') * 1000 AS INTEGER)";

/// A later version's file is left as it is.
pub(super) fn open(file: &Path) -> Result<Connection> {
    let folder = file.parent().map_or(Ok(()), std::fs::create_dir_all);
    folder.map_err(|cause| Error::Other(cause.to_string()))?;
    // It holds the hashes of passwords, and SQLite gives its other files the same mode.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(
        std::fs::File::options().append(true).create_new(true),
        0o600,
    )
    .open(file)
    .ok();
    let mut connection = Connection::open(file)?;
    connection.set_prepared_statement_cache_capacity(128);
    let sql: &mut dyn Sql = &mut connection;
    sql.script("BEGIN IMMEDIATE")?;
    let version = sql.count("PRAGMA user_version", &[])?;
    if schema::migrate(sql, version)? {
        sql.script(&format!("PRAGMA user_version = {}", schema::VERSION))?;
    }
    sql.script(
        "COMMIT; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST",
    )?;
    Ok(connection)
}

pub(super) fn serve(connection: &mut Connection, queue: &Receiver<Box<dyn Job>>) {
    while let Ok(first) = queue.recv() {
        let mut jobs =
            Vec::from_iter([first].into_iter().chain(queue.try_iter()).take(MOST_IN_A_COMMIT));
        let outcomes = commit(connection, &mut jobs).unwrap_or_else(|cause| {
            connection.execute_batch("ROLLBACK").ok();
            vec![Err(cause); jobs.len()]
        });
        jobs.into_iter().zip(outcomes).for_each(|(job, outcome)| job.finish(outcome));
    }
}

/// A job that fails takes only its own changes with it.
fn commit(sql: &mut dyn Sql, jobs: &mut [Box<dyn Job>]) -> Result<Vec<Result<()>>> {
    sql.execute("BEGIN IMMEDIATE", &[])?;
    let mut outcomes = Vec::new();
    for job in jobs {
        sql.execute("SAVEPOINT job", &[])?;
        let outcome = run_guarded(&mut **job, sql);
        if let Err(cause) = &outcome {
            // A full disk rolls all of them back by itself.
            sql.execute("ROLLBACK TO job", &[]).map_err(|_| cause.clone())?;
        }
        sql.execute("RELEASE job", &[])?;
        outcomes.push(outcome);
    }
    sql.execute("COMMIT", &[])?;
    Ok(outcomes)
}

fn prepare<'a>(connection: &'a Connection, statement: &str) -> Result<CachedStatement<'a>> {
    // SQLite would number `$2` by where it first stands.
    Ok(connection.prepare_cached(&statement.replace('$', "?").replace("now_ms()", NOW_MS))?)
}

impl Sql for Connection {
    fn each(
        &mut self,
        statement: &str,
        values: &[Value],
        take: &mut dyn FnMut(Vec<Value>) -> Result<()>,
    ) -> Result<()> {
        let mut statement = prepare(self, statement)?;
        let columns = statement.column_count();
        let mut rows = statement.query(params_from_iter(values))?;
        while let Some(row) = rows.next()? {
            take((0..columns).map(|column| row.get_ref_unwrap(column).into()).collect())?;
        }
        Ok(())
    }

    fn execute(&mut self, statement: &str, values: &[Value]) -> Result<u64> {
        Ok(prepare(self, statement)?.execute(params_from_iter(values))? as u64)
    }

    fn script(&mut self, statements: &str) -> Result<()> {
        Ok(self.execute_batch(statements)?)
    }

    fn begin_long(&mut self) -> Result<()> {
        self.script("BEGIN")
    }
}

impl ToSql for Value {
    fn to_sql(&self, place: Assign) -> rusqlite::Result<()> {
        let value = match self {
            Self::Null => ValueRef::Null,
            Self::Integer(number) => ValueRef::Integer(*number),
            Self::Real(number) => ValueRef::Real(*number),
            Self::Text(text) => ValueRef::Text(text.as_bytes()),
            Self::Bytes(bytes) => ValueRef::Blob(bytes),
        };
        value.to_sql(place)
    }
}

impl From<ValueRef<'_>> for Value {
    fn from(stored: ValueRef) -> Self {
        match stored {
            ValueRef::Null => Self::Null,
            ValueRef::Integer(number) => Self::Integer(number),
            ValueRef::Real(number) => Self::Real(number),
            ValueRef::Text(text) => Self::Text(String::from_utf8_lossy(text).into()),
            ValueRef::Blob(bytes) => Self::Bytes(bytes.into()),
        }
    }
}

impl From<rusqlite::Error> for Error {
    fn from(cause: rusqlite::Error) -> Self {
        Self::Other(cause.to_string())
    }
}
