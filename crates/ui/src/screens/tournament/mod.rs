//! A tournament: joining it, its live table, and running it.

mod page;
mod screen;
mod standings;

pub(crate) use screen::TournamentScreen;
use screen::{Message, TournamentView};
