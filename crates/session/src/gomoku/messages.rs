//! What is said to a game of Gomoku, and what it says.

use fourfive_common::{Level, Seat};
use fourfive_gomoku::{Outcome, Point, Side, Step};
use fourfive_jobs::Fault;

use crate::Offer;

/// What can be asked for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Place a stone, or do whatever else the opening rule wants.
    Step(Step),
    /// Take back one offered fifth move, while more are due.
    Withdraw(Point),
    /// Give up, whoever's turn it is.
    Resign,
    /// Ask the opponent. A machine always grants an undo, and thinks about a draw.
    Offer(Offer),
    /// Grant the opponent's offer.
    Accept,
    /// Turn it down.
    Decline,
    /// Ask the engine what it would do.
    Hint,
    /// Have two machines wait.
    Pause,
    /// Let a machine think again, after a pause or a fault.
    Resume,
    /// Have the computer play on for the outside engine in the seat.
    HandOver(Level),
}

/// What can happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The seat took a step while a stone of this side was due.
    Stepped(Seat, Side, Step),
    /// The game has gone back to an earlier state.
    Undone,
    /// The seat made an offer.
    Offered(Seat, Offer),
    /// The seat turned one down.
    Declined(Seat, Offer),
    /// The seat's clock has gone below this many whole seconds.
    SecondPassed(Seat, u64),
    /// The game has ended.
    Ended(Outcome),
}

/// How things stand with the machine whose turn it is. Every step begins afresh.
#[derive(Debug, Default)]
pub enum Machine {
    /// It is thinking, if it is a machine's turn at all.
    #[default]
    Thinking,
    /// It waits out its pause. With no legal step, it will resign.
    Decided(Option<Step>),
    /// An outside engine has let the game down, which waits for [`Request::Resume`] or
    /// [`Request::HandOver`].
    Failed(Fault),
    /// It has been told to wait.
    Paused,
}

/// The help that the person to move has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    /// None.
    #[default]
    Unasked,
    /// It is on its way.
    Asked,
    /// The engine would do this.
    Given(Step),
}
