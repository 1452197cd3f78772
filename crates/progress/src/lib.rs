//! How a player is getting on. All of it is derived from the history and none is stored, so games
//! from any version count, and a deleted game does not.
//!
//! A [`Rating`] comes from results against the built-in levels. [`Feats`] are read from a replay,
//! for each [`Trend`] and [`Achievement`]. [`diagnose`] weighs what the coaches saw in the last games.

mod achievement;
mod best_win;
mod describe;
mod duel;
mod habits;
mod played;
mod rating;
mod report;
mod rush;
mod trend;

pub use achievement::Achievement;
pub use best_win::BestWin;
pub use duel::{Duel, Ladder};
pub use habits::{
    Change, Diagnosis, Examined, Finding, diagnose, examination, examined_games, most_games_read,
};
pub use played::{Feats, own_seat};
pub use rating::Rating;
pub use report::Report;
pub use rush::Rush;
pub use trend::Trend;
