//! The review of a game. The bot says which moves cost something, and the rules say why.

mod evidence;
mod facts;
mod habits;
mod judge;
mod race;
mod reason;
mod review;
mod stakes;

pub use self::evidence::examine;
pub use self::reason::{FinesseHabit, Mistake, Reason};
pub use self::review::{Review, retry, review};
