//! Teaching: the review of a game, a second try at a mistake, and puzzles.

mod brief;
mod opening;
mod puzzle;
mod reason;
mod retry;
mod review;
mod shapes;
#[cfg(test)]
mod tests;
mod win;

pub use self::brief::Brief;
pub use self::puzzle::{Defence, Puzzle};
pub use self::reason::{Mistake, Reason};
pub use self::retry::Retry;
pub use self::review::{Review, review};
pub use self::win::{Fork, Win};
