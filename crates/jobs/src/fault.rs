//! The ways in which an outside engine or bot lets its host down.

use std::io;

use fourfive_gomoku::Point;

/// Why a program gave no usable answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Fault {
    /// It could not be run: the kind of error, and the system's words for it.
    #[error("could not be started: {1}")]
    NotStarted(
        #[cfg_attr(feature = "serde", serde(skip, default = "unknown_kind"))] io::ErrorKind,
        String,
    ),
    /// It answered with this error.
    #[error("answered “{0}”")]
    Refused(String),
    /// It sent this, which begins as a message and is none.
    #[error("sent “{0}”, which is no message")]
    Garbled(String),
    /// It ended.
    #[error("exited")]
    Exited,
    /// Its time ran out.
    #[error("did not answer in time")]
    Silent,
    /// The host broke off the wait for it.
    #[error("was stopped")]
    Stopped,
    /// An engine named a point that holds a stone.
    #[error("played {0}, which is taken")]
    Taken(Point),
    /// An engine named a point that Renju forbids to Black.
    #[error("played {0}, which is forbidden to Black")]
    Forbidden(Point),
    /// An engine named these coordinates, which are off the board.
    #[error("played “{0}”, which is off the board")]
    OffBoard(String),
    /// A bot suggested nothing, however often it was asked.
    #[error("has no move")]
    NoMove,
    /// None of a bot's moves can be played, and this was the first.
    #[error("played “{0}”, which cannot be reached")]
    Unreachable(String),
}

impl Fault {
    /// The program could not be run because of `cause`.
    pub fn not_started(cause: io::Error) -> Self {
        Self::NotStarted(cause.kind(), cause.to_string())
    }
}

#[cfg(feature = "serde")]
fn unknown_kind() -> io::ErrorKind {
    io::ErrorKind::Other
}
