//! How an import is going, and what it could not read.

use std::io;

use fourfive_gomoku::RecordError;
use fourfive_text::{Describe, Text, tr};

/// The counts of an import so far.
#[derive(Debug, Default)]
pub struct Progress {
    /// Where its games go.
    pub collection: String,
    /// From 0 to 1.
    pub share: f32,
    /// New games.
    pub added: usize,
    /// Games with the players, date and moves of one that is there.
    pub duplicates: usize,
    /// Games and whole files that cannot be read.
    pub rejected: usize,
    /// Those of them that no earlier report has named.
    pub rejections: Vec<Rejection>,
    /// Files in a folder or an archive that are hidden, or whose names are not those of records.
    pub skipped: usize,
    /// New games whose files name no rule that is known.
    pub rules_assumed: usize,
    /// New games that went in without an illegal last move.
    pub moves_dropped: usize,
    /// Files with bytes that are no text in their encoding.
    pub garbled_files: usize,
    /// Whether this is the last report.
    pub is_finished: bool,
    /// Whether it was cancelled.
    pub was_stopped: bool,
}

impl Progress {
    /// What the player should know besides the three counts.
    pub fn remarks(&self, text: &Text) -> Vec<String> {
        let counts = [
            ("import-rules-assumed", self.rules_assumed),
            ("import-moves-dropped", self.moves_dropped),
            ("import-garbled", self.garbled_files),
            ("import-skipped", self.skipped),
        ];
        counts
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .map(|(id, count)| tr!(text, id, count = count))
            .collect()
    }
}

impl Describe for Progress {
    fn describe(&self, text: &Text) -> String {
        tr!(
            text,
            "import-counts",
            added = self.added,
            duplicates = self.duplicates,
            rejected = self.rejected
        )
    }
}

/// A game or a file that was left out.
#[derive(Debug)]
pub struct Rejection {
    /// With the names of any archives that it is in.
    pub file: String,
    /// From 1, in a file of several.
    pub game: Option<usize>,
    /// Why.
    pub flaw: Flaw,
}

/// Why something was left out.
#[derive(Debug)]
pub enum Flaw {
    /// It is no legal game in any format.
    Broken(RecordError),
    /// The system will not give the file.
    Unreadable(io::Error),
    /// An archive is damaged, locked, or packed in a way that is not known.
    BadArchive(io::Error),
    /// It has more than so many bytes.
    TooLarge(usize),
    /// It goes on after so many games.
    TooManyGames(usize),
    /// Archives are nested too deeply.
    TooDeep,
    /// An archive unpacks to hundreds of times its size.
    Bomb,
    /// It is a large tree of variations, and no game.
    Tree,
}

impl Describe for Rejection {
    fn describe(&self, text: &Text) -> String {
        let cause = match &self.flaw {
            Flaw::Broken(fault) => fault.describe(text),
            Flaw::Unreadable(cause) => cause.describe(text),
            Flaw::BadArchive(cause) => tr!(text, "import-bad-archive", cause = cause.to_string()),
            Flaw::TooLarge(most) => tr!(text, "import-too-large", megabytes = most >> 20),
            Flaw::TooManyGames(most) => tr!(text, "import-too-many", count = *most),
            Flaw::TooDeep => tr!(text, "import-too-deep"),
            Flaw::Bomb => tr!(text, "import-bomb"),
            Flaw::Tree => tr!(text, "import-tree"),
        };
        match self.game {
            Some(number) => {
                tr!(text, "record-broken-game", file = &self.file, number = number, cause = cause)
            }
            None => tr!(text, "cannot-read", file = &self.file, cause = cause),
        }
    }
}
