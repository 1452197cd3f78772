//! The games that have been played, finished or not, in SQLite.

mod check;
mod contest_rows;
mod database;
mod exchange;
mod fault;
mod file;
mod list;
mod open;
mod presence;
mod read;
mod rescue;
mod results;
mod rows;
mod salvage;
mod search;

pub(crate) use database::{Database, Revision};
pub(crate) use fault::Fault;
pub(crate) use file::{Access, HistoryFile};
pub(crate) use read::read;
pub use read::{Listing, read_game, read_history};
pub(crate) use rescue::{Refused, Rescue};
