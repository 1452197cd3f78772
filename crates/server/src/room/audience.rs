//! Who is connected to a room, and all that waits to be done for it.

use std::collections::{BTreeMap, VecDeque};

use fourfive_jobs::{Job, JobId};
use fourfive_protocol::{Address, Fault, Key, Player, ToClient};
use serde::{Deserialize, Serialize};

use super::Saved;

/// One connection. No number is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Visitor(pub u64);

/// Someone at the door.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Entrant {
    /// With none they only watch.
    pub player: Option<Player>,
    /// Who their pass says that they are, for a seat that is reserved.
    pub id: Option<Key>,
    /// The address for their links.
    pub server: Option<Address>,
    /// Whether the server is too full for anyone who has no seat already.
    pub is_crowded: bool,
}

/// Something for a room's driver to do, in the order given.
#[derive(Debug)]
pub enum Output {
    /// Store this. If that fails, do none of the rest, and drop the room.
    Save(Box<Saved>),
    /// Send this to each of them.
    Send(Vec<Visitor>, String),
    /// Close the connection.
    Dismiss(Visitor),
    /// Have it done in place of that seat's last job, and give its answer to the room.
    Think(usize, JobId, Box<Job>),
}

#[derive(Default)]
pub(super) struct Audience {
    /// Each with its seat, if it has one.
    pub(super) visitors: BTreeMap<Visitor, Option<usize>>,
    pub(super) outputs: VecDeque<Output>,
    pub(super) must_save: bool,
}

impl Audience {
    pub(super) fn in_seat(&self, seat: usize) -> Option<Visitor> {
        self.visitors.iter().find(|(_, own)| **own == Some(seat)).map(|(&visitor, _)| visitor)
    }

    pub(super) fn tell(&mut self, visitors: impl IntoIterator<Item = Visitor>, message: &ToClient) {
        self.outputs.push_back(Output::Send(Vec::from_iter(visitors), message.encode()));
    }

    pub(super) fn tell_all(&mut self, message: &ToClient) {
        self.tell(Vec::from_iter(self.visitors.keys().copied()), message);
    }

    pub(super) fn tell_seat(&mut self, seat: usize, message: &ToClient) {
        self.tell(self.in_seat(seat), message);
    }

    pub(super) fn dismiss(&mut self, visitor: Visitor, fault: Fault) {
        self.visitors.remove(&visitor);
        self.tell([visitor], &ToClient::Error { fault });
        self.outputs.push_back(Output::Dismiss(visitor));
    }
}
