//! Fourfive's Gomoku engine.

mod arena;
mod grid;
#[cfg(feature = "lab")]
pub mod lab;
mod protocol;
mod score;
mod search;
#[cfg(test)]
mod testing;
mod weights;

pub use arena::{Bout, Elo, Match, Player, Sprt, Tally, balanced_opening};
pub use protocol::Fault;
pub use score::Score;
pub use search::{Analysis, Engine, Limits, Line, Stop};
