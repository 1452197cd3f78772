//! The review of a game. The bot says which moves cost something, and the rules say why.

mod facts;
mod habits;
mod judge;
mod race;
mod reason;
mod review;

pub use self::reason::{Mistake, Reason};
pub use self::review::{Review, retry, review};
