//! What the player must be told about their files.

use std::io;
use std::path::{Path, PathBuf};

use fourfive_text::{Describe, Text, tr};

use crate::GameId;

/// A fault in storage. None of them stops play.
#[derive(Debug)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each field is told in its variant's description")]
pub enum Notice {
    /// `file` was damaged, and is now at `aside`.
    SetAside { file: PathBuf, aside: PathBuf },
    /// `file` is damaged and could not be moved, so it is left alone.
    Damaged { file: PathBuf, cause: io::Error },
    /// `file` is from a later version, so it is left alone.
    Newer { file: PathBuf },
    /// The values of `keys` in the settings `file` make no sense, and defaults stand in for them.
    BadSettings { file: PathBuf, keys: Vec<String> },
    /// `file` cannot be read.
    CannotRead { file: PathBuf, cause: io::Error },
    /// `file` cannot be written.
    CannotSave { file: PathBuf, cause: io::Error },
    /// A stored game makes no sense. It stays in the history file as it is.
    GameUnreadable(GameId),
    /// Another running copy has taken the game up.
    GameElsewhere,
    /// The last run ended in a bug, and left a `report`.
    Crashed { report: PathBuf },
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
            Self::Damaged { file, cause } => because("notice-damaged", file, cause),
            Self::Newer { file } => tr!(text, "notice-newer", file = name(file)),
            Self::BadSettings { file, keys } => {
                tr!(text, "notice-bad-settings", file = name(file), keys = keys.join(", "))
            }
            Self::CannotRead { file, cause } => because("cannot-read", file, cause),
            Self::CannotSave { file, cause } => because("notice-cannot-save", file, cause),
            Self::GameUnreadable(id) => tr!(text, "notice-game-unreadable", id = id.0),
            Self::Crashed { report } => tr!(text, "crashed", file = name(report)),
            Self::GameElsewhere => tr!(text, "notice-game-elsewhere"),
        }
    }
}
