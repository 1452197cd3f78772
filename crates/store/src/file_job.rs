//! Work on the player's own files, for a host to do.

use std::path::{Path, PathBuf};

use fourfive_blocks::{Game, RecordingError};
use fourfive_gomoku::{NodeId, Overrides, Record, RecordFile, Unwritable};

use crate::{Cause, NamedRules, Restored, Settings};

/// What a replay's file name ends in.
pub const REPLAY_EXTENSION: &str = "replay";

/// Something to read or write. It ends in a [`FileAnswer`] or a [`FileError`](crate::FileError).
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each field is told in its variant's description")]
pub enum FileJob {
    /// Reads a replay, a rule set or a file of records, whichever it is. A backup is only recognised.
    Open(PathBuf, Overrides),
    /// Writes `record`, as far as `node` if it is a list or a drawing. An extension of `path` that
    /// names a format outranks `format`. A file that holds several games is not written over.
    WriteRecord { path: PathBuf, format: Format, record: Box<Record>, node: NodeId },
    /// Writes the replay of `game`.
    WriteReplay { path: PathBuf, game: Box<Game> },
    /// Writes a rule set, or what a server has exported.
    WriteText { path: PathBuf, text: String },
    /// Writes a backup of the history and of these settings.
    BackUp(PathBuf, Box<Settings>),
    /// Merges a backup's games into the history. Its settings are left to the caller.
    Restore(PathBuf),
}

/// What came of a [`FileJob`].
#[derive(Debug)]
pub enum FileAnswer {
    /// The file holds games of Gomoku.
    Records(RecordFile),
    /// The file is a replay, and has been played through.
    Replay(Box<Game>),
    /// The file is a rule set of Blocks.
    Rules(NamedRules),
    /// The file is written, whole.
    Written,
    /// The file is a backup, and nothing has been done with it.
    Backup,
    /// The backup has been merged in.
    Restored(Restored),
}

/// A format in which a record can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Everything in the record.
    Sgf,
    /// The main line and the names.
    Psq,
    /// One line as a move list.
    List,
    /// One position as a drawing.
    Svg,
    /// The same drawing in pixels.
    Png,
}

impl Format {
    /// The extension of its files.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::List => "txt",
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    /// The text of the file, as far as `node` if it is a list or a drawing. For a PNG it is the SVG,
    /// which the host is to draw.
    pub fn spell(self, record: &Record, node: NodeId) -> Result<String, Cause> {
        let text = match self {
            // A main line that breaks the rules could not be opened again.
            Self::Sgf => {
                record.game_at(record.end()).map(|_| record.to_sgf()).map_err(Unwritable::Illegal)
            }
            Self::Psq => record.to_psq(),
            Self::List => record.to_move_list(node).map(|list| list + "\n"),
            Self::Svg | Self::Png => record.to_svg(node).map_err(Unwritable::Illegal),
        };
        text.map_err(Cause::Unwritable)
    }

    /// The format that the extension of `path` stands for.
    pub fn of(path: &Path) -> Option<Self> {
        let all = [Self::Sgf, Self::Psq, Self::List, Self::Svg, Self::Png];
        all.into_iter().find(|format| has_extension(path, &[format.extension()]))
    }
}

/// Whether `path` ends in one of `extensions`, in capitals or not.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|one| own.eq_ignore_ascii_case(one)))
}

/// Whether a file is meant as a rule set, by its name or by how it begins.
pub fn is_rule_set(path: &Path, start: &[u8]) -> bool {
    let start = encoding_rs::UTF_8.decode(start).0;
    has_extension(path, &[crate::RULES_EXTENSION])
        || start.trim_start().starts_with('{') && start.contains("\"fourfive_rules\"")
}

/// Whether a file is meant as a replay, by its name or by how it begins.
pub fn is_replay(path: &Path, start: &[u8]) -> bool {
    has_extension(path, &[REPLAY_EXTENSION])
        || Game::from_bytes(&start[..start.len().min(17)]).err() != Some(RecordingError::NotAReplay)
}
