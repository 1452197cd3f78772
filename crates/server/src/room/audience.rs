//! Who is connected to a room, and all that waits to be done for it.

use std::collections::{BTreeMap, VecDeque};

use fourfive_jobs::{Job, JobId};
use fourfive_protocol::{Fault, ToClient};

/// One connection. No number is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Visitor(pub u64);

/// Something for a room's driver to do, in the order given.
#[derive(Debug)]
pub enum Output {
    /// Store this. If that fails, do none of the rest, and drop the room.
    Save(String),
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
