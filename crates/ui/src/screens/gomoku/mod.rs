//! A game of Gomoku being played, and the options that come before it.

mod help;
mod lineup;
mod menus;
mod options;
mod panel;
mod questions;
mod screen;

pub(crate) use options::GomokuOptions;
pub(crate) use screen::GomokuScreen;
use screen::{GomokuView, Message};
