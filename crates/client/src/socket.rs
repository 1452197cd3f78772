//! What a host lends: a way to open a WebSocket.

use std::rc::Rc;

use fourfive_protocol::{Fault, ToClient};

/// Begins to connect to a `ws` or `wss` address.
pub type Dial = Rc<dyn Fn(&str) -> Box<dyn Socket>>;

/// A WebSocket that never makes its caller wait. Dropping it closes it.
pub trait Socket {
    /// Sends a text frame, once it is connected.
    fn send(&mut self, text: String);

    /// The next thing that has happened, if anything has.
    fn receive(&mut self) -> Option<SocketEvent>;
}

/// What can happen to a [`Socket`].
#[derive(Clone, Debug)]
pub enum SocketEvent {
    /// A text frame has come.
    Message(String),
    /// It has ended or never began, with the system's words for why if there are any.
    Closed(String),
}

impl SocketEvent {
    /// What the server has said, unless that ends the connection.
    pub(crate) fn message(self) -> Result<ToClient, Failure> {
        match self {
            Self::Closed(cause) => Err(Failure::Unreachable(cause)),
            Self::Message(text) => match ToClient::decode(&text) {
                Ok(ToClient::Error { fault }) | Err(fault) => Err(Failure::Refused(fault)),
                Ok(message) => Ok(message),
            },
        }
    }
}

/// Why a server is of no use, for now or for good.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It does not answer, with the system's words for why if there are any.
    Unreachable(String),
    /// It has said no, or nonsense.
    Refused(Fault),
}

impl Failure {
    /// Whether trying again can be of no use.
    pub fn is_final(&self) -> bool {
        !matches!(self, Self::Unreachable(_) | Self::Refused(Fault::Busy | Fault::Storage))
    }
}
