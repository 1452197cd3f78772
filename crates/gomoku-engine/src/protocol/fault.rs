//! The ways in which an outside engine lets its host down.

use std::io;

use fourfive_arena::Unheard;
use fourfive_gomoku::{Point, Position};

/// Why an engine gave no usable answer.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// Its program could not be run, for this reason.
    #[error("could not be started: {0}")]
    NotStarted(io::Error),
    /// It answered with this `ERROR` or `UNKNOWN` line.
    #[error("answered “{0}”")]
    Refused(String),
    /// Its program ended.
    #[error("exited")]
    Exited,
    /// Its time ran out.
    #[error("did not answer in time")]
    Silent,
    /// It named a point that holds a stone.
    #[error("played {0}, which is taken")]
    Taken(Point),
    /// It named a point that Renju forbids to Black.
    #[error("played {0}, which is forbidden to Black")]
    Forbidden(Point),
    /// It named these coordinates, which are off the board.
    #[error("played “{0}”, which is off the board")]
    OffBoard(String),
    /// The host raised the search's [`Stop`](crate::Stop).
    #[error("was stopped")]
    Stopped,
}

impl From<Unheard> for Fault {
    fn from(reason: Unheard) -> Self {
        match reason {
            Unheard::Exited => Self::Exited,
            Unheard::Silent => Self::Silent,
            Unheard::Stopped => Self::Stopped,
        }
    }
}

impl Fault {
    /// What is wrong with a stone on `point`, if anything.
    pub(crate) fn of_stone(position: &Position, point: Point) -> Option<Self> {
        if !position.size().contains(point) {
            Some(Self::OffBoard(point.to_string()))
        } else if !position.board().is_vacant(point) {
            Some(Self::Taken(point))
        } else {
            position.foul(point).map(|_| Self::Forbidden(point))
        }
    }
}
