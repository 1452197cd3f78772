//! PostgreSQL: a few connections, each of which does work again that has met other work or a restart.

use std::collections::HashMap;
use std::error::Error as _;
use std::time::Duration;

use postgres::config::SslMode;
use postgres::error::{Severity, SqlState};
use postgres::fallible_iterator::FallibleIterator;
use postgres::types::{ToSql, Type};
use postgres::{Client, Config, NoTls, Row, Statement};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::sql::{Sql, Value};
use super::{Error, Job, Result, run_guarded, schema};

/// Of one server.
pub(super) const CONNECTIONS: usize = 8;
const MOST_TRIES: u64 = 40;
const PATIENCE: Duration = Duration::from_secs(5);
/// A server that is paused in a transaction must not hold its locks. A scan of a whole table would
/// conflict with every write to it.
const SETTINGS: &str =
    "SET idle_in_transaction_session_timeout = '3s'; SET statement_timeout = '10s';
    SET enable_seqscan = off; SET jit = off; SET client_min_messages = error";
/// The lock lets servers start all at once.
const PREPARATION: &str = "BEGIN; SELECT pg_advisory_xact_lock(4545);
    CREATE TABLE IF NOT EXISTS fourfive_version (version BIGINT NOT NULL)";
const CLOCK: &str = "CREATE OR REPLACE FUNCTION now_ms() RETURNS BIGINT LANGUAGE SQL STABLE
    AS 'SELECT (extract(epoch FROM statement_timestamp()) * 1000)::BIGINT'";

pub(super) struct Connection {
    client: Client,
    prepared: HashMap<String, Statement>,
}

/// A later version's tables are left as they are.
pub(super) fn open(address: &str) -> Result<Connection> {
    let mut connection = connect(address)?;
    let sql: &mut dyn Sql = &mut connection;
    sql.script(PREPARATION)?;
    let version = sql.count("SELECT version FROM fourfive_version", &[])?;
    if schema::migrate(sql, version)? {
        sql.script(&format!("{CLOCK}; DELETE FROM fourfive_version"))?;
        sql.run("INSERT INTO fourfive_version VALUES ($1)", &[&schema::VERSION])?;
    }
    sql.script("COMMIT")?;
    Ok(connection)
}

fn connect(address: &str) -> Result<Connection> {
    let mut config = address.parse::<Config>()?;
    config.connect_timeout(PATIENCE).tcp_user_timeout(PATIENCE).keepalives_idle(PATIENCE);
    let mut client = if config.get_ssl_mode() == SslMode::Require {
        let roots = MakeRustlsConnect::with_native_certs();
        config.connect(
            roots.map_err(|_| Error::Other("no certificate authority is installed".into()))?.0,
        )
    } else {
        config.connect(NoTls)
    }?;
    client.batch_execute(SETTINGS)?;
    Ok(Connection { client, prepared: HashMap::new() })
}

pub(super) fn serve(
    mut connection: Option<Connection>,
    address: &str,
    next: impl Fn() -> Option<Box<dyn Job>>,
) {
    while let Some(mut job) = next() {
        let outcome = persist(&mut connection, address, &mut *job);
        job.finish(outcome);
    }
}

fn persist(kept: &mut Option<Connection>, address: &str, job: &mut dyn Job) -> Result<()> {
    for tries in 1..=MOST_TRIES {
        let is_new = kept.is_none();
        let mut connection = kept.take().map_or_else(|| connect(address), Ok)?;
        let outcome = attempt(&mut connection, job);
        *kept = Some(connection)
            .filter(|it| !it.client.is_closed() && !matches!(outcome, Err(Error::Closed(_))));
        match outcome {
            Err(Error::Closed(_)) if !is_new => {}
            Err(Error::Conflict) => {
                let jitter = u64::from(crate::secrets::random::<1>()[0]);
                std::thread::sleep(Duration::from_micros(10 * tries * jitter));
            }
            outcome => return outcome,
        }
    }
    Err(Error::Conflict)
}

fn attempt(sql: &mut dyn Sql, job: &mut dyn Job) -> Result<()> {
    if !job.is_transaction() {
        return run_guarded(job, sql);
    }
    sql.script("BEGIN ISOLATION LEVEL SERIALIZABLE")?;
    run_guarded(job, sql).inspect_err(|_| _ = sql.script("ROLLBACK"))?;
    // Nobody knows whether a commit that got no answer has happened, so it is not done again.
    sql.script("COMMIT").map_err(|cause| match cause {
        Error::Closed(words) => Error::Other(words),
        other => other,
    })
}

impl Connection {
    fn prepare(&mut self, statement: &str) -> Result<Statement> {
        if !self.prepared.contains_key(statement) {
            self.prepared.insert(statement.into(), self.client.prepare(statement)?);
        }
        Ok(self.prepared[statement].clone())
    }
}

impl Sql for Connection {
    fn each(
        &mut self,
        statement: &str,
        values: &[Value],
        take: &mut dyn FnMut(Vec<Value>) -> Result<()>,
    ) -> Result<()> {
        let statement = self.prepare(statement)?;
        let mut rows = self.client.query_raw(&statement, parameters(&statement, values))?;
        while let Some(row) = rows.next()? {
            take((0..row.len()).map(|column| read(&row, column)).collect::<Result<_>>()?)?;
        }
        Ok(())
    }

    fn execute(&mut self, statement: &str, values: &[Value]) -> Result<u64> {
        let statement = self.prepare(statement)?;
        Ok(self.client.execute(&statement, &parameters(&statement, values))?)
    }

    fn script(&mut self, statements: &str) -> Result<()> {
        Ok(self.client.batch_execute(statements)?)
    }

    fn begin_long(&mut self) -> Result<()> {
        self.script(
            "BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL statement_timeout = 0;
            SET LOCAL idle_in_transaction_session_timeout = 0",
        )
    }
}

/// Even a null has a type here.
fn parameters<'a>(statement: &Statement, values: &'a [Value]) -> Vec<&'a (dyn ToSql + Sync)> {
    let typed = |(value, kind): (&'a Value, &Type)| -> &'a (dyn ToSql + Sync) {
        match value {
            Value::Integer(number) => number,
            Value::Real(number) => number,
            Value::Text(text) => text,
            Value::Bytes(bytes) => bytes,
            Value::Null if *kind == Type::TEXT => &None::<&str>,
            Value::Null if *kind == Type::BYTEA => &None::<&[u8]>,
            Value::Null => &None::<i64>,
        }
    };
    values.iter().zip(statement.params()).map(typed).collect()
}

fn read(row: &Row, column: usize) -> Result<Value> {
    let value = match *row.columns()[column].type_() {
        Type::TEXT => row.try_get::<_, Option<_>>(column)?.map(Value::Text),
        Type::BYTEA => row.try_get::<_, Option<_>>(column)?.map(Value::Bytes),
        Type::FLOAT8 => row.try_get::<_, Option<_>>(column)?.map(Value::Real),
        _ => row.try_get::<_, Option<_>>(column)?.map(Value::Integer),
    };
    Ok(value.unwrap_or(Value::Null))
}

impl From<postgres::Error> for Error {
    /// The server's detail is left out: it quotes the row, which may hold a key.
    fn from(cause: postgres::Error) -> Self {
        let Some(said) = cause.as_db_error() else {
            let words =
                cause.source().map_or_else(|| cause.to_string(), |it| format!("{cause}: {it}"));
            let is_broken =
                cause.is_closed() || cause.source().is_some_and(|it| it.is::<std::io::Error>());
            return if is_broken { Self::Closed(words) } else { Self::Other(words) };
        };
        match *said.code() {
            SqlState::T_R_SERIALIZATION_FAILURE | SqlState::T_R_DEADLOCK_DETECTED => Self::Conflict,
            _ if said.parsed_severity() == Some(Severity::Fatal) => {
                Self::Closed(said.message().into())
            }
            _ => Self::Other(said.message().into()),
        }
    }
}
