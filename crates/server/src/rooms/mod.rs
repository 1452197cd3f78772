//! The rooms that are in use. Each has one task, which alone changes it.

mod task;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use fourfive_protocol::{Address, Fault, Key, Listing, Player, Terms, ToServer};
use tokio::sync::{Semaphore, mpsc};

use crate::database::Database;
use crate::random;
use crate::room::{Saved, Visitor};

/// A visitor who lets so many messages wait is dropped, and gets the room afresh when they return.
const MOST_UNREAD: usize = 1024;
const MOST_WAITING_COMMANDS: usize = 256;
/// Each built-in player can take a core for a moment, and some 40 MB.
const MOST_COMPUTERS: usize = 32;

enum Command {
    Enter(Visitor, Option<Player>, Option<Address>, mpsc::Sender<Utf8Bytes>),
    Say(Visitor, ToServer),
    Measure(Visitor, Duration),
    Leave(Visitor),
}

struct Running {
    commands: mpsc::Sender<Command>,
    listing: Option<Listing>,
}

pub(crate) struct Rooms {
    database: Database,
    running: Mutex<HashMap<Key, Running>>,
    visitors: AtomicU64,
    computers: Semaphore,
    complain: fn(&str),
}

impl Rooms {
    pub(crate) fn new(database: Database, complain: fn(&str)) -> Arc<Self> {
        let (running, visitors) = Default::default();
        Arc::new(Self {
            database,
            running,
            visitors,
            computers: Semaphore::new(MOST_COMPUTERS),
            complain,
        })
    }

    /// Returns its keys, for playing and for watching.
    pub(crate) async fn create(&self, terms: Terms) -> Result<[Key; 2], Fault> {
        let [key, watch] = [Key(random()), Key(random())];
        let is_added = self.database.add(key, watch, Saved::new(terms, watch).encode()).await;
        is_added.map_err(|cause| self.failed(cause))?.then_some([key, watch]).ok_or(Fault::Busy)
    }

    pub(crate) fn listings(&self) -> Vec<Listing> {
        self.running().values().filter_map(|room| room.listing.clone()).collect()
    }

    /// `server` is the address for the visitor's links.
    pub(crate) async fn enter(
        self: &Arc<Self>,
        given: Key,
        player: Option<Player>,
        server: Option<Address>,
    ) -> Result<Visit, Fault> {
        let key = self
            .database
            .find(given)
            .await
            .map_err(|cause| self.failed(cause))?
            .ok_or(Fault::UnknownRoom)?;
        let start = || {
            let (commands, inbox) = mpsc::channel(MOST_WAITING_COMMANDS);
            tokio::spawn(task::run(Arc::clone(self), key, inbox));
            Running { commands, listing: None }
        };
        let room = self.running().entry(key).or_insert_with(start).commands.clone();
        let (visitor, (post, mail)) =
            (Visitor(self.visitors.fetch_add(1, Ordering::Relaxed)), mpsc::channel(MOST_UNREAD));
        let entry = Command::Enter(visitor, player.filter(|_| given == key), server, post);
        room.send(entry).await.map_err(|_| Fault::Busy)?;
        Ok(Visit { visitor, room, mail })
    }

    pub(crate) async fn forget_old_ones(self: Arc<Self>) {
        loop {
            // Not at the start, so that a server that was off for a month has its rooms for an hour.
            tokio::time::sleep(Duration::from_hours(1)).await;
            self.database.forget_old_rooms().await.map_err(|cause| self.failed(cause)).ok();
        }
    }

    fn running(&self) -> MutexGuard<'_, HashMap<Key, Running>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn failed(&self, cause: impl std::fmt::Display) -> Fault {
        (self.complain)(&format!("SQLite: {cause}"));
        Fault::Storage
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
