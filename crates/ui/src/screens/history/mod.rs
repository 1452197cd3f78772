//! The history of games, a few pages of it at a time.

mod page;
mod screen;

pub(crate) use screen::HistoryScreen;
use screen::{HistoryView, Message};
