//! What the player must be told about their files.

use std::io;
use std::path::{Path, PathBuf};

use fourfive_text::{Describe, Text, tr};
use serde::{Deserialize, Serialize};

use crate::GameId;

/// How many games came out of a damaged history. Deleted ones are not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Salvage {
    /// Those that could be read.
    pub kept: usize,
    /// Those that could not.
    pub lost: usize,
    /// If not, `lost` is judged from the ids that were given out, and a game that was kept may be
    /// as it stood at an earlier save.
    pub is_exact: bool,
}

/// A fault in storage. None of them stops play.
#[derive(Debug)]
#[expect(missing_docs, reason = "each field is told in its variant's description")]
pub enum Notice {
    /// `file` was damaged, and is now at `aside`.
    SetAside { file: PathBuf, aside: PathBuf },
    /// The history `file` is damaged, and its games have been brought out. If it is now at `aside`
    /// they are in a new file; if it could not be replaced, they are only shown.
    Salvaged { file: PathBuf, aside: Option<PathBuf>, salvage: Salvage },
    /// `file` is damaged and could not be moved, so it is left alone.
    Damaged { file: PathBuf, cause: io::Error },
    /// `file` is from a later version, so it is left alone.
    Newer { file: PathBuf },
    /// The values of `keys` in the settings `file` make no sense, and defaults stand in for them.
    BadSettings { file: PathBuf, keys: Vec<String> },
    /// These `lines` of the settings `file`, counted from 1, are not TOML. The rest is used.
    BadLines { file: PathBuf, lines: Vec<usize> },
    /// `file` cannot be read.
    CannotRead { file: PathBuf, cause: io::Error },
    /// `file` cannot be written.
    CannotSave { file: PathBuf, cause: io::Error },
    /// The browser's store is full or forbidden, in these words of its own.
    StoreRefused(String),
    /// The browser's store is from a later version, so it is left alone.
    StoreNewer,
    /// The disk is taking so long that moves are shown before they are saved.
    SlowDisk,
    /// A stored game makes no sense. It stays in the history file as it is.
    GameUnreadable(GameId),
    /// Another running copy has taken the game up.
    GameElsewhere,
    /// The last run ended in a bug, and left a `report`.
    Crashed { report: PathBuf },
}

/// A fault that lasts for a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// This file or folder cannot be written.
    Saving(PathBuf),
    /// The browser's store takes nothing.
    Store,
    /// The disk does not answer.
    SlowDisk,
}

impl Notice {
    /// The trouble that it tells of, if that can pass.
    pub fn trouble(&self) -> Option<Trouble> {
        match self {
            Self::CannotSave { file, .. } => Some(Trouble::Saving(file.clone())),
            Self::SlowDisk => Some(Trouble::SlowDisk),
            Self::StoreRefused(_) => Some(Trouble::Store),
            _ => None,
        }
    }
}

impl Describe for Notice {
    fn describe(&self, text: &Text) -> String {
        let name = |path: &Path| path.display().to_string();
        let because = |id, file, cause: &io::Error| {
            tr!(text, id, file = name(file), cause = cause.describe(text))
        };
        match self {
            Self::SetAside { file, aside } => {
                let file = file.file_name().map_or(file.as_path(), Path::new);
                tr!(text, "notice-set-aside", file = name(file), aside = name(aside))
            }
            Self::Salvaged { file, aside, salvage: Salvage { kept, lost, is_exact } } => {
                let id = if *is_exact { "salvage-count" } else { "salvage-estimate" };
                let count = tr!(text, id, kept = kept, lost = lost);
                let file = name(file.file_name().map_or(file.as_path(), Path::new));
                match aside.as_deref().map(name) {
                    Some(aside) => {
                        tr!(text, "notice-salvaged", file = file, count = count, aside = aside)
                    }
                    None => tr!(text, "notice-salvaged-in-place", file = file, count = count),
                }
            }
            Self::SlowDisk => tr!(text, "notice-slow-disk"),
            Self::StoreRefused(cause) => tr!(text, "notice-store-refused", cause = cause),
            Self::StoreNewer => tr!(text, "notice-store-newer"),
            Self::Damaged { file, cause } => because("notice-damaged", file, cause),
            Self::Newer { file } => tr!(text, "notice-newer", file = name(file)),
            Self::BadSettings { file, keys } => {
                tr!(text, "notice-bad-settings", file = name(file), keys = keys.join(", "))
            }
            Self::BadLines { file, lines } => {
                let numbers = Vec::from_iter(lines.iter().map(usize::to_string)).join(", ");
                tr!(
                    text,
                    "notice-bad-lines",
                    file = name(file),
                    lines = numbers,
                    count = lines.len()
                )
            }
            Self::CannotRead { file, cause } => because("cannot-read", file, cause),
            Self::CannotSave { file, cause } => because("notice-cannot-save", file, cause),
            Self::GameUnreadable(id) => tr!(text, "notice-game-unreadable", id = id.0),
            Self::Crashed { report } => tr!(text, "crashed", file = name(report)),
            Self::GameElsewhere => tr!(text, "notice-game-elsewhere"),
        }
    }
}
