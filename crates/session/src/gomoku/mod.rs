//! A game of Gomoku in progress.

mod messages;
mod session;
mod undo;

pub use self::messages::{Event, Hint, Machine, Request};
pub use self::session::GomokuSession;
