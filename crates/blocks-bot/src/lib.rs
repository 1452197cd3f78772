//! Finds every place where a piece of the modern falling-block rules can lock, tucks and spins
//! included.
//!
//! ```
//! use fourfive_blocks::{Board, Kicks, Kind};
//! use fourfive_blocks_bot::{Spins, perft};
//!
//! let queue = [Kind::I, Kind::O, Kind::L];
//! assert_eq!(perft(&Board::default(), &queue, Kicks::Srs, Spins::Ignored), 5266);
//! ```

mod field;
mod moves;
mod perft;

pub use moves::Spins;
pub use perft::perft;
