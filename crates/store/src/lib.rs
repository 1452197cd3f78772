//! Everything that Fourfive keeps between runs: settings as TOML, and games in SQLite.
//! It also reads and writes the records that players keep in files of their own.
//!
//! The window talks to a [`Store`], which does its work on a thread of its own. Commands read
//! directly, with [`read_history`] and [`Settings::peek`]. `docs/files.md` describes the formats.

mod backlog;
mod disk;
mod file_error;
mod folders;
mod history;
mod notice;
mod openings;
mod png;
mod records;
mod replays;
mod settings;
mod store;
mod worker;

pub use file_error::FileError;
pub use folders::Folders;
pub use history::{
    Attempt, Course, Entry, GameId, Overview, SavedGame, Summary, read_game, read_history,
};
pub use notice::Notice;
pub use openings::{OpeningsError, read_openings};
pub use records::{Format, read_record_file, read_records, write_record};
pub use replays::{REPLAY_EXTENSION, is_replay, read_replay, write_replay};
pub use settings::{
    BlocksSettings, BoardDesign, Bounded, Control, GomokuSettings, KeyBindings, KeyPreset,
    LanguageChoice, Learning, Settings, ThemeChoice, record_name,
};
pub use store::{Leaving, Reply, Slot, Store};
