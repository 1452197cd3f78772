//! What is said to a game of Blocks, and what it says.

use fourfive_blocks::{Button, Edit};
use fourfive_common::Seat;
use fourfive_jobs::Fault;

/// What can be asked for a seat.
#[derive(Clone, Debug)]
pub enum Request {
    /// A button goes down. While the game stands still, it may act when the game goes on.
    Press(Button),
    /// It comes up.
    Release(Button),
    /// Stop the game.
    Pause,
    /// Let it go on, after a countdown if it began with one.
    Resume,
    /// In Practice, change the well.
    Edit(Edit),
}

/// What can happen.
#[derive(Debug)]
pub enum Event {
    /// Something in the seat's well.
    Well(Seat, fourfive_blocks::Event),
    /// Time has stopped.
    Stopped,
    /// The pieces that [`halt_after`](super::BlocksSession::halt_after) named are played.
    Halted,
    /// The outside bot in the seat let the game down, and Fourfive's own plays on for it.
    BotFailed(Seat, Fault),
    /// The game has ended.
    Ended,
}
