//! What a match between two programs needs, whatever they play: a [`Process`] to speak to,
//! [`play_pairs`] to keep the cores busy, and a [`Tally`] that says what the results mean.

mod lines;
mod pairs;
mod process;
mod tally;
mod tether;

pub use fourfive_common::{Grade, Stop};
pub use lines::{lines, quoted};
pub use pairs::play_pairs;
pub use process::{Process, Unheard};
pub use tally::{Elo, Sprt, Tally};
