//! The rooms that are in use. Each has one task, on one server, which alone changes it.

mod lease;
mod relay;
mod task;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use fourfive_protocol::{Fault, Key, Listing, Terms, ToServer};
use tokio::sync::{Semaphore, mpsc};

pub(crate) use self::lease::Lease;
use crate::Calendar;
use crate::bus::Bus;
use crate::database::{Database, Error, rooms};
use crate::metrics::Metrics;
use crate::room::{Entrant, Saved, Visitor};
use crate::secrets::new_key;

/// A visitor who lets so many messages wait is dropped, and gets the room afresh when they return.
const MOST_UNREAD: usize = 1024;
const MOST_WAITING_COMMANDS: usize = 256;
/// Each built-in player can take a core for a moment, and some 40 MB.
const MOST_COMPUTERS: usize = 32;

enum Command {
    Enter(Visitor, Box<Entrant>, mpsc::Sender<Utf8Bytes>),
    Say(Visitor, ToServer),
    Measure(Visitor, Duration),
    Leave(Visitor),
}

struct Running {
    commands: mpsc::Sender<Command>,
    listing: Option<Listing>,
}

/// Where a room is running.
enum Place {
    Here(mpsc::Sender<Command>),
    OnServer(Key),
}

pub(crate) struct Rooms {
    database: Database,
    pub(crate) lease: Lease,
    pub(crate) bus: Option<Arc<Bus>>,
    /// With an SQLite file: whoever held a room before this server has been killed.
    is_alone: bool,
    calendar: Calendar,
    metrics: Metrics,
    running: Mutex<HashMap<Key, Running>>,
    visitors: AtomicU64,
    computers: Semaphore,
}

impl Rooms {
    pub(crate) async fn new(
        database: Database,
        is_alone: bool,
        bus: Option<Arc<Bus>>,
        calendar: Calendar,
        metrics: Metrics,
    ) -> Result<Arc<Self>, Error> {
        let server = bus.as_ref().map_or_else(new_key, |bus| bus.name);
        let lease = Lease::begin(database.clone(), server, is_alone).await?;
        let (running, visitors) = Default::default();
        let computers = Semaphore::new(MOST_COMPUTERS);
        Ok(Arc::new(Self {
            database,
            lease,
            bus,
            is_alone,
            calendar,
            metrics,
            running,
            visitors,
            computers,
        }))
    }

    /// Returns its keys, for playing and for watching.
    pub(crate) async fn create(&self, terms: Terms) -> Result<[Key; 2], Fault> {
        let [key, watch] = [new_key(), new_key()];
        let room = Saved::new(terms, watch);
        self.database
            .access(move |sql| rooms::add(sql, key, &room))
            .await
            .map_err(Error::report)?;
        Ok([key, watch])
    }

    pub(crate) fn listings(&self) -> Vec<Listing> {
        self.running().values().filter_map(|room| room.listing.clone()).collect()
    }

    /// By either key. That for watching gives no seat.
    pub(crate) async fn enter(
        self: &Arc<Self>,
        given: Key,
        mut entrant: Entrant,
    ) -> Result<Visit, Fault> {
        let found = self.database.access(move |sql| rooms::find(sql, given)).await;
        let key = found.map_err(Error::report)?.ok_or(Fault::UnknownRoom)?;
        entrant.player.take_if(|_| given != key);
        let room = match (self.locate(key, self.is_alone).await?, &self.bus) {
            (Place::Here(room), _) => room,
            (Place::OnServer(server), Some(bus)) => relay::to(bus.open(server), key),
            (Place::OnServer(_), None) => return Err(Fault::Busy),
        };
        self.visit(room, entrant).await
    }

    async fn visit(&self, room: mpsc::Sender<Command>, entrant: Entrant) -> Result<Visit, Fault> {
        let visitor = Visitor(self.visitors.fetch_add(1, Ordering::Relaxed));
        let (post, mail) = mpsc::channel(MOST_UNREAD);
        room.send(Command::Enter(visitor, entrant.into(), post)).await.map_err(|_| Fault::Busy)?;
        Ok(Visit { visitor, room, mail })
    }

    /// Takes up the rooms that have a result to give, and that no server holds.
    pub(crate) async fn take_up_those_due(self: &Arc<Self>) -> Result<(), Fault> {
        let now = (self.calendar)().as_millis() as u64;
        let due =
            self.database.access(move |sql| rooms::due(sql, now)).await.map_err(Error::report)?;
        futures_util::future::try_join_all(due.into_iter().map(|key| self.locate(key, false)))
            .await
            .map(drop)
    }

    /// Starts the room here, unless it is running. With `by_force`, another's lease counts for nothing.
    async fn locate(self: &Arc<Self>, key: Key, by_force: bool) -> Result<Place, Fault> {
        let tenure = self.lease.holder.subscribe();
        let holder = tenure.borrow().ok_or(Fault::Busy)?;
        if let Some(room) = self.running().get(&key) {
            return Ok(Place::Here(room.commands.clone()));
        }
        let claim =
            self.database.transact(move |sql| match rooms::other_server(sql, key, holder)? {
                Some(server) if !by_force => Ok(Some(server)),
                _ => rooms::take(sql, key, holder).map(|()| None),
            });
        if let Some(server) = claim.await.map_err(Error::report)? {
            return Ok(Place::OnServer(server));
        }
        let start = || {
            let (commands, inbox) = mpsc::channel(MOST_WAITING_COMMANDS);
            tokio::spawn(task::run(Arc::clone(self), key, holder, tenure, inbox));
            Running { commands, listing: None }
        };
        Ok(Place::Here(self.running().entry(key).or_insert_with(start).commands.clone()))
    }

    fn running(&self) -> MutexGuard<'_, HashMap<Key, Running>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A connection's way to its room. Dropping it leaves.
pub(crate) struct Visit {
    visitor: Visitor,
    room: mpsc::Sender<Command>,
    /// It ends when the room has no more to say to this visitor.
    pub(crate) mail: mpsc::Receiver<Utf8Bytes>,
}

impl Visit {
    pub(crate) async fn say(&self, message: ToServer) {
        self.room.send(Command::Say(self.visitor, message)).await.ok();
    }

    pub(crate) async fn measure(&self, round_trip: Duration) {
        self.room.send(Command::Measure(self.visitor, round_trip)).await.ok();
    }
}

impl Drop for Visit {
    /// A room that is too busy for this finds out at its next message.
    fn drop(&mut self) {
        self.room.try_send(Command::Leave(self.visitor)).ok();
    }
}
