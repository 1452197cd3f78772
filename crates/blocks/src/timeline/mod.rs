//! One player's game on a clock of its own: a [`Player`], and all that can come into it.

mod entry;
mod player;
mod pressure;

pub(crate) use self::entry::TimelineEntry;
pub use self::entry::Verdict;
pub use self::player::{Ending, Phase, Player};
