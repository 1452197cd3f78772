//! Everything that Fourfive keeps between runs: settings as TOML, and games in SQLite.
//! It also reads and writes the records that players keep in files of their own.
//!
//! The window talks to a [`Store`], which does its work on a thread of its own. Commands read
//! directly, with [`read_history`] and [`Settings::peek`]. `docs/files.md` describes the formats.

mod backlog;
mod crash;
mod disk;
mod draft_keeper;
mod drafts;
mod file_error;
mod folders;
mod history;
mod notice;
mod openings;
mod png;
mod records;
mod replays;
mod seating;
mod settings;
mod store;
mod worker;

pub use crash::write_crash_report;
pub use drafts::Draft;
pub use file_error::FileError;
pub use folders::Folders;
pub use history::{
    AnyGame, Attempt, Category, Entry, GameId, Overview, Salvage, SavedGame, Summary, read_game,
    read_history,
};
pub use notice::Notice;
pub use openings::read_openings;
pub use records::{
    Format, is_same_file, read_record_file, read_records, spare_collection, write_collection,
    write_record,
};
pub use replays::{REPLAY_EXTENSION, is_replay, read_replay, write_replay};
pub use seating::Seating;
pub use settings::{
    Bindable, Bindings, BlocksSettings, BoardDesign, Bounded, Control, DisplaySettings,
    GomokuSettings, KeyPreset, LanguageChoice, Learning, PadButton, Settings, SoundSettings,
    ThemeChoice,
};
pub use store::{Leaving, Reply, Slot, Store};
