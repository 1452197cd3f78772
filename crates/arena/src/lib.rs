//! What a match between two programs needs, whatever they play: a [`Process`] to speak to,
//! [`play_pairs`] to keep the cores busy, and a [`Tally`] that says what the results mean.

mod grade;
mod lines;
mod pairs;
mod process;
mod stop;
mod tally;
mod tether;

pub use grade::Grade;
pub use lines::{lines, quoted};
pub use pairs::play_pairs;
pub use process::{Process, Unheard};
pub use stop::Stop;
pub use tally::{Elo, Sprt, Tally};
