//! Fourfive's falling-block bot.
//!
//! ```
//! use fourfive_blocks::Kind;
//! use fourfive_blocks_bot::{Bot, Limits, Sight};
//!
//! let board = "#########./".repeat(5).parse()?;
//! let sight = Sight::new(&board, &[Kind::I]);
//! let plan = Bot::default().think(&sight, &Limits::nodes(1000));
//! assert_eq!(plan.steps[0].clear.unwrap().lines, 4);
//! # Ok::<(), fourfive_blocks::BoardError>(())
//! ```
//!
//! A [`Bot`] makes a [`Plan`] from a [`Sight`] of the game, and [`perfect_clear`] finds one that
//! empties the board. A [`Computer`] is an opponent at one of eight levels, and a [`Pilot`] presses
//! its keys. [`review`] finds the mistakes of a game, and an [`Adviser`] gives hints.
//! [`training`] sets tasks that search has solved. Any [`Threads`]
//! come from the caller. `docs/bot.md` explains how it all works.

// Some items are public only through `lab`. The build that has it checks all the rest.
#![cfg_attr(not(feature = "lab"), allow(unreachable_pub))]

mod bench;
mod coach;
mod computer;
mod field;
mod follower;
mod heuristic;
mod hint;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
mod moves;
mod perfect;
mod perft;
mod pilot;
mod plan;
mod retro;
mod script;
mod search;
mod self_play;
mod sight;
pub mod training;
mod value;

pub use bench::{Bench, bench};
pub use coach::{FinesseHabit, Mistake, Reason, Review, examine, retry, review};
pub use computer::Computer;
pub use fourfive_common::{Clock, Coverage, Grade, Stop, Threads};
pub use hint::{Adviser, Help};
pub use moves::Spins;
pub use perfect::{PerfectClear, perfect_clear, perfect_clear_beyond};
pub use perft::perft;
pub use pilot::Pilot;
pub use plan::{Plan, Step};
pub use search::{Bot, Limits};
pub use self_play::play_out;
pub use sight::{Move, Sight};
pub use value::{Style, fetch_networks_with, provide_network};
