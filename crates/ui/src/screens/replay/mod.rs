//! The replay viewer.

mod page;
mod screen;

pub(crate) use screen::ReplayScreen;
use screen::{Message, ReplayView};
