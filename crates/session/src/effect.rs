//! What a session tells its driver.

use fourfive_common::Seat;
use fourfive_jobs::{Job, JobId};

/// Something for the driver to do or to pass on. `E` is the game's own kind of event.
#[derive(Debug)]
pub enum Effect<E> {
    /// Show it, sound it, or send it to the players.
    Event(E),
    /// The seat's request has changed nothing.
    Refused(Seat, Refusal),
    /// Have this job done for the seat, and give its answer to [`answer`](crate::Session::answer).
    Start(JobId, Seat, Box<Job>),
    /// The job is no longer wanted.
    Stop(JobId),
    /// Store the game as it now stands.
    Save,
}

/// Why a request was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// It is the other seat's turn.
    OutOfTurn,
    /// The seat is empty or a machine's, and takes no such request.
    NotTheirSeat,
    /// The rules of Gomoku do not allow the step.
    Step(fourfive_gomoku::Refusal),
    /// The player has done nothing that could be taken back.
    NothingToUndo,
    /// An offer is waiting for its answer already.
    OfferPending,
    /// The opponent has made no offer, or it has lapsed.
    NoOffer,
    /// This game, or this line-up, has no such thing.
    NotAvailable,
}
