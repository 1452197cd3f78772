//! Teaching: the review of a game, a second try at a mistake, and puzzles.

mod brief;
mod catalogue;
mod habits;
mod lessons;
mod opening;
mod praise;
mod puzzle;
mod reason;
mod retry;
mod review;
mod shapes;
#[cfg(test)]
mod tests;
mod threats;
mod win;

pub use self::brief::Brief;
pub use self::catalogue::ListedPuzzle;
pub use self::habits::examine;
pub use self::lessons::{LESSONS, Lesson};
pub use self::praise::Praise;
pub use self::puzzle::{Defence, Puzzle};
pub use self::reason::{Mistake, Reason};
pub use self::retry::Retry;
pub use self::review::{Review, review};
pub use self::threats::{Menace, menaces};
pub use self::win::{Fork, Win};
