//! Everything that Fourfive keeps between runs: settings as TOML, and games in SQLite.
//!
//! The window talks to a [`Store`], which does its work on a thread of its own. Commands read
//! directly, with [`read_history`] and [`Settings::peek`]. `docs/files.md` describes the formats.

mod aside;
mod backlog;
mod folders;
mod history;
mod notice;
mod settings;
mod store;
mod worker;

pub use folders::Folders;
pub use history::{Entry, GameId, Overview, SavedGame, Summary, read_history};
pub use notice::Notice;
pub use settings::{
    BlocksSettings, BoardDesign, Bounded, Control, GomokuSettings, KeyBindings, LanguageChoice,
    Settings, ThemeChoice,
};
pub use store::{Leaving, Reply, Slot, Store};
