//! A connection that is made again whenever it breaks or falls silent.

use std::time::Duration;

use fourfive_protocol::{ToClient, ToServer};

use crate::{Dial, Failure, Socket, SocketEvent};

/// The server speaks every two seconds. A change of network gives no other sign than silence.
const LONGEST_SILENCE: Duration = Duration::from_secs(7);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const SLOWEST_RETRY: Duration = Duration::from_secs(2);

/// A time with no server.
#[derive(Clone, Debug)]
pub struct Outage {
    /// When it began.
    pub since: Duration,
    /// What the last try came to.
    pub failure: Failure,
    /// Whether trying again can be of no use.
    pub is_final: bool,
}

pub(crate) struct Connection {
    dial: Dial,
    address: String,
    socket: Option<Box<dyn Socket>>,
    /// When to give the socket up or, with none, to dial.
    due: Duration,
    retry_after: Duration,
    is_welcome: bool,
    pub(crate) outage: Option<Outage>,
}

impl Connection {
    pub(crate) fn new(dial: Dial, address: String) -> Self {
        let (socket, due, is_welcome, outage) = Default::default();
        Self { dial, address, socket, due, retry_after: FIRST_RETRY, is_welcome, outage }
    }

    pub(crate) fn is_up(&self) -> bool {
        self.is_welcome
    }

    pub(crate) fn wake_at(&self) -> Option<Duration> {
        self.outage.as_ref().is_none_or(|outage| !outage.is_final).then_some(self.due)
    }

    /// Drops the message if there is no server to take it.
    pub(crate) fn send(&mut self, message: &ToServer) {
        self.socket.iter_mut().for_each(|socket| socket.send(message.encode()));
    }

    /// The next message. `greeting` is the first of each new socket.
    pub(crate) fn receive(
        &mut self,
        now: Duration,
        greeting: impl FnOnce() -> ToServer,
    ) -> Option<ToClient> {
        let is_due = self.wake_at()? <= now;
        if self.socket.is_none() && is_due {
            (self.socket, self.due) = (Some((self.dial)(&self.address)), now + LONGEST_SILENCE);
            self.send(&greeting());
            return None;
        }
        let silence = is_due.then(|| SocketEvent::Closed(String::new()));
        let message = self.socket.as_mut()?.receive().or(silence)?.message();
        let message = message.map_err(|failure| self.fail(failure, now)).ok()?;
        if matches!(message, ToClient::Welcome { .. }) {
            (self.is_welcome, self.outage, self.retry_after) = (true, None, FIRST_RETRY);
        }
        self.due = now + LONGEST_SILENCE;
        Some(message)
    }

    pub(crate) fn fail(&mut self, failure: Failure, now: Duration) {
        let is_final = failure.is_final();
        let since = self.outage.as_ref().map_or(now, |outage| outage.since);
        (self.socket, self.is_welcome, self.due) = (None, false, now + self.retry_after);
        self.retry_after = (2 * self.retry_after).min(SLOWEST_RETRY);
        self.outage = Some(Outage { since, failure, is_final });
    }
}
