//! SQLite or PostgreSQL, behind one interface. `docs/server.md` has the format.
//!
//! All storage code is a plain function of an [`Sql`], written once. It runs on a thread of the
//! database's, and as if nothing else did: SQLite has one such thread, and PostgreSQL's transactions
//! are serializable. So no caller takes a lock, and several servers need no more care than one.

mod copy;
mod postgres;
pub(crate) mod rooms;
mod schema;
mod sql;
mod sqlite;

use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, mpsc};

use fourfive_protocol::Fault;
use fourfive_protocol::club::Denial;
use tokio::sync::oneshot;

pub(crate) use self::copy::{back_up, restore};
pub(crate) use self::sql::{Json, Sql, ToValue};

/// Where a server keeps what lasts.
#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    /// An SQLite file. It is made if it is not there.
    File(PathBuf),
    /// A `postgres://` address.
    Postgres(String),
}

/// Never the address, which may hold a password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(file) => file.display().fmt(f),
            Self::Postgres(_) => f.write_str("PostgreSQL"),
        }
    }
}

/// Why some work has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Error {
    /// It has said no itself.
    Denied(Denial),
    /// It met other work, and can be done again.
    Conflict,
    /// The connection broke.
    Closed(String),
    /// The schema is a later version's.
    Newer,
    Other(String),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl From<Denial> for Error {
    fn from(denial: Denial) -> Self {
        Self::Denied(denial)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Denied(denial) => write!(f, "{denial:?}"),
            Self::Conflict => f.write_str("too many conflicts"),
            Self::Newer => f.write_str("a later version"),
            Self::Closed(cause) | Self::Other(cause) => f.write_str(cause),
        }
    }
}

impl Error {
    /// The operator hears the cause, and a visitor only that there was one.
    pub(crate) fn report(self) -> Fault {
        tracing::error!(cause = %self, "storage failed");
        Fault::Storage
    }
}

/// Work that waits for a connection.
trait Job: Send {
    fn is_transaction(&self) -> bool;

    /// It may be run again, if this time is rolled back.
    fn run(&mut self, sql: &mut dyn Sql) -> Result<()>;

    /// Call once its changes are on the disk, or never will be.
    fn finish(self: Box<Self>, outcome: Result<()>);
}

struct Work<F, T> {
    work: F,
    is_transaction: bool,
    value: Option<T>,
    reply: oneshot::Sender<Result<T>>,
}

impl<F: FnMut(&mut dyn Sql) -> Result<T> + Send, T: Send> Job for Work<F, T> {
    fn is_transaction(&self) -> bool {
        self.is_transaction
    }

    fn run(&mut self, sql: &mut dyn Sql) -> Result<()> {
        self.value = Some((self.work)(sql)?);
        Ok(())
    }

    fn finish(self: Box<Self>, outcome: Result<()>) {
        let Self { value, reply, .. } = *self;
        reply.send(outcome.map(|()| value.expect("it has run"))).ok();
    }
}

/// Clones share the threads, which end with the last.
#[derive(Clone)]
pub(crate) struct Database(mpsc::Sender<Box<dyn Job>>);

impl Database {
    /// Brings the schema up to date. Call outside any runtime.
    pub(crate) fn open(location: &Location) -> Result<Self> {
        let (jobs, queue) = mpsc::channel::<Box<dyn Job>>();
        match location {
            Location::File(file) => {
                let mut connection = sqlite::open(file)?;
                std::thread::spawn(move || sqlite::serve(&mut connection, &queue));
            }
            Location::Postgres(address) => {
                let (mut first, queue) =
                    (Some(postgres::open(address)?), Arc::new(Mutex::new(queue)));
                for _ in 0..postgres::CONNECTIONS {
                    let (first, address, queue) =
                        (first.take(), address.clone(), Arc::clone(&queue));
                    let next =
                        move || queue.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
                    std::thread::spawn(move || postgres::serve(first, &address, next));
                }
            }
        }
        Ok(Self(jobs))
    }

    /// All of it or none, and as if alone. It returns once that is on the disk.
    pub(crate) async fn transact<T: Send + 'static>(
        &self,
        work: impl FnMut(&mut dyn Sql) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.submit(work, true).await
    }

    /// Cheaper, for statements that each stand by themselves and do no harm twice.
    pub(crate) async fn access<T: Send + 'static>(
        &self,
        work: impl FnMut(&mut dyn Sql) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.submit(work, false).await
    }

    async fn submit<T: Send + 'static>(
        &self,
        work: impl FnMut(&mut dyn Sql) -> Result<T> + Send + 'static,
        is_transaction: bool,
    ) -> Result<T> {
        let (reply, outcome) = oneshot::channel();
        self.0.send(Box::new(Work { work, is_transaction, value: None, reply })).ok();
        outcome.await.unwrap_or_else(|_| Err(Error::Other("its thread has ended".into())))
    }
}

/// One connection of one's own, with the schema up to date.
pub(crate) fn connect(location: &Location) -> Result<Box<dyn Sql>> {
    Ok(match location {
        Location::File(file) => Box::new(sqlite::open(file)?),
        Location::Postgres(address) => Box::new(postgres::open(address)?),
    })
}

/// A fault in one piece of work must not end the thread that all others need.
fn run_guarded(job: &mut dyn Job, sql: &mut dyn Sql) -> Result<()> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| job.run(sql)))
        .unwrap_or_else(|_| Err(Error::Other("a panic".into())))
}
