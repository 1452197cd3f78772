//! The settings, the history and the library in one file, which every host reads and writes.
//!
//! It is JSON Lines: a header, and then a line for each game, so that damage costs only the games that
//! it touches. `docs/files.md` has the fields.

mod merge;
#[cfg(test)]
mod tests;

use std::fmt::Write;
use std::ops::Range;

use fourfive_library::{Backend, Entry, Fault, Library};
use fourfive_text::{Describe, Text, tr};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::merge::{Kinship, Relatives};
use crate::{PackedGame, SavedGame, Settings, Stamp};

/// What a backup's file name ends in.
pub const BACKUP_EXTENSION: &str = "fourfive";
const VERSION: u32 = 2;
const MARK: &str = "fourfive_backup";

#[derive(Serialize, Deserialize)]
struct Header {
    fourfive_backup: u32,
    games: usize,
    /// Version 1 has none.
    #[serde(default)]
    library_lines: usize,
    settings: Value,
}

#[derive(Serialize, Deserialize)]
struct Line {
    #[serde(flatten)]
    stamp: Stamp,
    #[serde(flatten)]
    game: PackedGame,
}

/// A backup that is being put together.
#[derive(Default)]
pub struct BackupWriter {
    lines: String,
    games: usize,
    library_lines: usize,
    library_games: usize,
}

impl BackupWriter {
    /// Adds one game.
    pub fn add(&mut self, stamp: Stamp, game: PackedGame) {
        writeln!(self.lines, "{}", json(&Line { stamp, game })).expect("a string takes any text");
        self.games += 1;
    }

    /// Adds all of `library` that can be read, and returns the faults of the rest.
    pub async fn add_library(&mut self, library: &mut Library<impl Backend>) -> Vec<Fault> {
        let add = |entry: Entry| {
            writeln!(self.lines, "{}", json(&entry)).expect("a string takes any text");
            self.library_lines += 1;
            self.library_games += usize::from(matches!(entry, Entry::LibraryGame { .. }));
        };
        library.back_up(add).await
    }

    /// The file, and how many games it holds of the history and of the library.
    pub fn finish(mut self, settings: &Settings) -> (String, [usize; 2]) {
        let (Self { games, library_lines, .. }, settings) = (&self, settings.portable());
        let header = json(&Header {
            fourfive_backup: VERSION,
            games: *games,
            library_lines: *library_lines,
            settings,
        });
        self.lines.insert_str(0, &(header + "\n"));
        (self.lines, [self.games, self.library_games])
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

/// A backup that is being read. It yields each game that makes sense, and counts the others.
pub struct Backup {
    text: String,
    /// Of the next line, in bytes.
    at: usize,
    line: usize,
    promised: usize,
    found: usize,
    /// Where the lines of the library lie.
    library: Vec<Range<usize>>,
    report: Restored,
}

/// What came of restoring a backup.
#[derive(Clone, Debug, Default)]
pub struct Restored {
    /// Games that the history did not have.
    pub added: usize,
    /// Games that it had, and that had been played further in the backup.
    pub updated: usize,
    /// Games that the library did not have.
    pub added_to_library: usize,
    /// Games that are damaged in the backup, or missing from it.
    pub unreadable: usize,
    first_bad_line: usize,
    settings: Value,
}

impl Backup {
    /// Some 300,000 games of ordinary length.
    pub const MOST_BYTES: usize = 1 << 30;

    /// Whether a file that begins so is meant as a backup.
    pub fn begins(start: &[u8]) -> bool {
        let start = fourfive_gomoku::decode_text(&start[..start.len().min(256)]);
        start.trim_start().starts_with('{') && start.contains(MARK)
    }

    /// Reads the header.
    pub fn open(bytes: &[u8]) -> Result<Self, BackupFlaw> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(BackupFlaw::TooLarge);
        } else if !Self::begins(bytes) {
            return Err(BackupFlaw::NotABackup);
        }
        // One damaged byte must not make the rest pass for another encoding.
        let text = match bytes {
            [b'{', 1..=u8::MAX, ..] => String::from_utf8_lossy(bytes).into_owned(),
            _ => fourfive_gomoku::decode_text(bytes).trim_start().to_owned(),
        };
        let first = text.split(['\n', '\r']).next().unwrap_or_default();
        let header = serde_json::from_str::<Value>(first).unwrap_or_default();
        if header[MARK].as_u64().is_some_and(|version| version > VERSION.into()) {
            return Err(BackupFlaw::Newer);
        }
        let Header { games, library_lines, settings, .. } =
            Header::deserialize(header).map_err(|_| BackupFlaw::BadHeader)?;
        let report = Restored { settings, ..Restored::default() };
        Ok(Self {
            at: first.len(),
            line: 1,
            promised: games.saturating_add(library_lines),
            found: 0,
            library: Vec::new(),
            report,
            text,
        })
    }

    /// Counts the last game as one that was new to the history, or as one that was further on.
    pub fn note_written(&mut self, is_new: bool) {
        *if is_new { &mut self.report.added } else { &mut self.report.updated } += 1;
    }

    /// Merges its part of the library in. Call after the last game of the history.
    pub async fn restore_library(
        &mut self,
        library: &mut Library<impl Backend>,
    ) -> Result<(), Fault> {
        let entries = self
            .library
            .iter()
            .filter_map(|line| serde_json::from_str(&self.text[line.clone()]).ok());
        let (added, senseless) = library.restore(entries).await?;
        self.report.added_to_library = added;
        self.report.unreadable += senseless;
        self.found -= senseless;
        Ok(())
    }

    /// Call last.
    pub fn finish(mut self) -> Restored {
        let missing = self.promised.saturating_sub(self.found);
        if missing > 0 && self.report.unreadable == 0 {
            self.report.first_bad_line = self.line + 1;
        }
        Restored { unreadable: missing.max(self.report.unreadable), ..self.report }
    }
}

impl Iterator for Backup {
    type Item = (Stamp, SavedGame);

    fn next(&mut self) -> Option<Self::Item> {
        while self.at < self.text.len() {
            let line = self.text[self.at..].split(['\n', '\r']).next().unwrap_or_default();
            let place = self.at..self.at + line.len();
            self.at += line.len().max(1);
            if line.trim().is_empty() {
                continue;
            }
            self.line += 1;
            if serde_json::from_str::<Entry>(line).is_ok() {
                self.found += 1;
                self.library.push(place);
                continue;
            } else if let Ok(Line { stamp, game }) = serde_json::from_str(line)
                && let Some(game) = game.unpack(stamp)
            {
                self.found += 1;
                return Some((stamp, game));
            }
            if self.report.unreadable == 0 {
                self.report.first_bad_line = self.line;
            }
            self.report.unreadable += 1;
        }
        None
    }
}

impl Restored {
    /// Lays the backup's settings over these. See [`Settings::merge`].
    pub fn merge_settings(&self, settings: &mut Settings) {
        settings.merge(&self.settings);
    }
}

impl Describe for Restored {
    fn describe(&self, text: &Text) -> String {
        let mut sentences = vec![tr!(text, "restore-added", count = self.added)];
        if self.updated > 0 {
            sentences.push(tr!(text, "restore-updated", count = self.updated));
        }
        if self.added_to_library > 0 {
            sentences.push(tr!(text, "restore-library", count = self.added_to_library));
        }
        if self.unreadable > 0 {
            let (count, line) = (self.unreadable, self.first_bad_line);
            let id = if line > 0 { "restore-unreadable" } else { "restore-unreadable-library" };
            sentences.push(tr!(text, id, count = count, line = line));
        }
        sentences.join(" ")
    }
}

/// Why a file cannot be restored at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the description")]
pub enum BackupFlaw {
    NotABackup,
    BadHeader,
    Newer,
    TooLarge,
}

impl Describe for BackupFlaw {
    fn describe(&self, text: &Text) -> String {
        let id = match self {
            Self::NotABackup => "backup-not-one",
            Self::BadHeader => "backup-bad-header",
            Self::Newer => "backup-newer",
            Self::TooLarge => "backup-too-large",
        };
        tr!(text, id)
    }
}
