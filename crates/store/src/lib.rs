//! What Fourfive keeps between runs, as plain data: settings, games and drafts.
//!
//! Screens talk to a [`Store`], and ask for the player's own files with a [`FileJob`]. A host
//! supplies both; on a desktop they come from `fourfive-disk`, and in a browser from `fourfive-web`.
//! Nothing here touches a file, a clock
//! or a thread.

mod backup;
mod day;
mod draft;
mod file_error;
mod file_job;
mod history;
mod notice;
mod rules_file;
mod seating;
mod settings;
mod store;

pub use backup::{
    BACKUP_EXTENSION, Backup, BackupFlaw, BackupWriter, Kinship, Relatives, Restored,
};
pub use day::Day;
pub use draft::{Draft, DraftFlaw};
pub use file_error::{Cause, FileError, OpeningsFlaw};
pub use file_job::{
    FileAnswer, FileJob, Format, REPLAY_EXTENSION, has_extension, is_replay, is_rule_set,
};
pub use history::{
    AnyGame, Attempt, Category, Entry, Filter, GameId, GameKind, Overview, PackedContest,
    PackedGame, Page, Query, SavedGame, Stamp, Summary, Tally, local_date, local_time,
};
pub use notice::{Notice, Salvage, Trouble};
pub use rules_file::{NamedRules, RULES_EXTENSION, RulesFlaw};
pub use seating::Seating;
pub use settings::{
    Bindable, Bindings, BlockSkin, BlocksSettings, BoardDesign, Bounded, Control, DisplaySettings,
    Drilled, Experience, GomokuSettings, HandlingSettings, KeyPreset, KeySet, LanguageChoice,
    Learning, NetworkSettings, PadButton, PuzzleRecord, Reach, RoomGame, Settings, SoundSettings,
    ThemeChoice, TouchPlace, TouchSettings, Training, TrainingRecord,
};
pub use store::{Leaving, Reply, Slot, Store};
