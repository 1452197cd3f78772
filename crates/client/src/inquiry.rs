//! One question to a server, and its answer.

use std::time::Duration;

use fourfive_protocol::{Address, ToClient, ToServer};

use crate::{Dial, Failure, Socket, SocketEvent};

const PATIENCE: Duration = Duration::from_secs(10);

/// A `create` or a `list` that is on its way.
pub struct Inquiry {
    socket: Box<dyn Socket>,
    deadline: Duration,
}

impl Inquiry {
    /// Asks.
    pub fn new(dial: &Dial, server: &Address, question: &ToServer, now: Duration) -> Self {
        let mut socket = dial(&server.socket());
        socket.send(question.encode());
        Self { socket, deadline: now + PATIENCE }
    }

    /// When it is given up.
    pub fn deadline(&self) -> Duration {
        self.deadline
    }

    /// The answer, once there is one.
    pub fn answer(&mut self, now: Duration) -> Option<Result<ToClient, Failure>> {
        let silence = (now >= self.deadline).then(|| SocketEvent::Closed(String::new()));
        Some(self.socket.receive().or(silence)?.message())
    }
}
