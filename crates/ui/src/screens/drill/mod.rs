//! Exercises on the Gomoku board: a second try at a mistake, a puzzle, or a step of the lesson.

mod exercise;
mod page;
mod panel;
mod screen;

pub(crate) use screen::DrillScreen;
use screen::{DrillView, Message};
