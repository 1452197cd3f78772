//! The review, which has the same shape for both games: the board, and beside it a graph and the
//! moments that mattered.

mod boards;
mod graph;
mod page;
mod panel;
mod praise;
mod screen;

pub(crate) use screen::ReviewScreen;
use screen::{Message, ReviewView};
