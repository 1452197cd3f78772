//! The library: its games, its collections, and the player's repertoire.

mod collections;
mod form;
mod page;
mod repertoire;
mod screen;

pub(crate) use screen::LibraryScreen;
use screen::{LibraryView, Message, Tab};
