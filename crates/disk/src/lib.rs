//! Fourfive on a disk: settings as TOML, games and the library in SQLite, drafts, crash reports, and the records and
//! replays that players keep in files of their own.
//!
//! The window talks to a [`DiskStore`], which does its work on threads of its own. Commands read
//! directly, with [`read_history`] and [`peek_settings`]. `docs/files.md` describes the formats.

mod backlog;
mod backups;
mod crash;
mod disk_store;
mod draft_keeper;
mod drafts;
mod file_job;
mod files;
mod folders;
mod history;
mod library;
mod library_runner;
mod openings;
mod patience;
mod png;
mod records;
mod replays;
mod rules;
mod settings_file;
mod worker;

pub use backups::{is_backup, restore_games, restore_settings, write_backup};
pub use crash::write_crash_report;
pub use disk_store::DiskStore;
pub use file_job::perform;
pub use folders::Folders;
pub use history::{Listing, read_game, read_history};
pub use library::{DiskLibrary, is_importable, open_library};
pub use library_runner::LibraryRunner;
pub use openings::read_openings;
pub use records::{is_same_file, read_record_file, read_records, write_collection, write_record};
pub use replays::{is_replay, read_replay, write_replay};
pub use rules::{is_rules, read_rules};
pub use settings_file::peek_settings;
