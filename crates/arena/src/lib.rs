//! The engines on a real system, with its clock, its threads and other people's programs.
//!
//! [`gomocup`] and [`tbp`] speak each game's protocol from both ends, and play matches in it, whose
//! results a [`Tally`] weighs. [`Engines`] does a window's jobs on threads.

mod engines;
pub mod gomocup;
mod lines;
mod pairs;
mod process;
mod system;
mod tally;
pub mod tbp;
mod tether;

pub use engines::Engines;
pub use system::{CLOCK, all_cores, threads};
pub use tally::{Elo, Sprt, Tally};
