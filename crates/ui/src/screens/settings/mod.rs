//! The settings. Every change takes effect, and is saved, at once.

mod form;
mod handling;
mod keys;
mod page;
mod screen;
mod senses;

pub(crate) use screen::SettingsScreen;
use screen::{Message, SettingsView};
