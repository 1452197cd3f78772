//! Work on the player's own files, for a host to do.

use std::path::{Path, PathBuf};

use fourfive_blocks::{Game, RecordingError};
use fourfive_gomoku::{NodeId, Overrides, Record, RecordFile, Unwritable};

use crate::{Cause, FileError, NamedRules, Restored, Settings};

/// What a replay's file name ends in.
pub const REPLAY_EXTENSION: &str = "replay";

/// Something to read or write. It ends in a [`FileAnswer`] or a [`FileError`].
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each field is told in its variant's description")]
pub enum FileJob {
    /// Reads a replay, a rule set or a file of records, whichever it is. A backup is only recognised.
    Open(PathBuf, Overrides),
    /// Writes `record`, as far as `node` if it is a list or a drawing. An extension of `path` that
    /// names a format outranks `format`. A file that holds several games is not written over.
    WriteRecord { path: PathBuf, format: Format, record: Box<Record>, node: NodeId },
    /// Merges every game of a file into this record.
    Merge(PathBuf, Overrides, Box<Record>),
    /// Writes the replay of `game`.
    WriteReplay { path: PathBuf, game: Box<Game> },
    /// Write these `bytes` as they are.
    Write { path: PathBuf, bytes: Vec<u8> },
    /// Writes a backup of the history, the library and of these settings.
    BackUp(PathBuf, Box<Settings>),
    /// Merges a backup's games into the history and the library. Its settings are left to the caller.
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
    /// The file has been merged into the record, but for the games that these faults name.
    Merged(Box<Record>, Vec<FileError>),
    /// The file is written, whole.
    Written,
    /// The file is written, but for whatever these name, which may be nothing.
    WrittenWithout(Vec<Cause>),
    /// The file is a backup, and nothing has been done with it.
    Backup,
    /// It is a folder or an archive, whose games can be imported but not opened.
    Importable,
    /// The backup has been merged in.
    Restored(Restored),
}

/// A format in which a record can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Everything in the record.
    Sgf,
    /// Moves, comments and labels on 15 x 15.
    RenLib,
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
            Self::RenLib => "lib",
            Self::Psq => "psq",
            Self::List => "txt",
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    /// The bytes of the file, as far as `node` if it is a list or a drawing. For a PNG they are the
    /// SVG, which the host is to draw. With them comes whether the file says all that the record does.
    pub fn spell(self, record: &Record, node: NodeId) -> Result<(Vec<u8>, bool), Cause> {
        // A file that could not be opened again is not written.
        let checked = || record.game_at(record.end()).map_err(Unwritable::Illegal);
        let is_too_large = || {
            record.node_count() > RecordFile::MOST_NODES
                && record.walk().nth(RecordFile::MOST_NODES).is_some()
        };
        let text = match self {
            Self::RenLib => {
                return checked()
                    .and_then(|_| record.to_renlib())
                    .and_then(within_limit)
                    .map_err(Cause::Unwritable);
            }
            Self::Sgf if is_too_large() => Err(Unwritable::TooLarge),
            Self::Sgf => checked().map(|_| record.to_sgf()),
            Self::Psq => record.to_psq(),
            Self::List => record.to_move_list(node).map(|list| list + "\n"),
            Self::Svg | Self::Png => record.to_svg(node).map_err(Unwritable::Illegal),
        };
        text.and_then(|text| within_limit((text.into_bytes(), self == Self::Sgf)))
            .map_err(Cause::Unwritable)
    }

    /// What a host answers once it has written what [`spell`](Self::spell) gave it.
    pub fn answer(self, is_whole: bool) -> FileAnswer {
        match self == Self::RenLib && !is_whole {
            true => FileAnswer::WrittenWithout(vec![Cause::BeyondRenLib]),
            false => FileAnswer::Written,
        }
    }

    /// The format that the extension of `path` stands for.
    pub fn of(path: &Path) -> Option<Self> {
        let all = [Self::Sgf, Self::RenLib, Self::Psq, Self::List, Self::Svg, Self::Png];
        all.into_iter().find(|format| has_extension(path, &[format.extension()]))
    }
}

fn within_limit(file: (Vec<u8>, bool)) -> Result<(Vec<u8>, bool), Unwritable> {
    if file.0.len() > RecordFile::MOST_BYTES { Err(Unwritable::TooLarge) } else { Ok(file) }
}

impl FileAnswer {
    /// Merges into `record` each game of the `file` called `name` that fits it. It is a fault if none does.
    pub fn merged(mut record: Box<Record>, name: &str, file: &RecordFile) -> Result<Self, Cause> {
        let games = (0..file.count()).map(|index| file.select(index).open(0));
        let (mut merged, mut mismatches, mut broken) = (0, Vec::new(), None);
        for game in games {
            match game.map(|opened| record.merge(&opened.record)) {
                Ok(Ok(())) => merged += 1,
                Ok(Err(mismatch)) => mismatches.push(mismatch),
                Err(fault) => broken = Some(fault),
            }
        }
        let mismatch = mismatches.first().map(|&first| Cause::Mismatch(first, mismatches.len()));
        if merged == 0 {
            return Err(mismatch.or(broken.map(Cause::Broken)).expect("a file has a game"));
        }
        let left_out = mismatch.map(|cause| FileError { name: name.into(), cause });
        Ok(Self::Merged(
            record,
            FileError::about_file(name, file).into_iter().chain(left_out).collect(),
        ))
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
