//! Faults as sentences that name the cause and the place.

use std::io;
use std::ops::RangeInclusive;

use fourfive_blocks::{BoardError, Fumen, FumenError, Loss, Recording, RecordingError, SimError};
use fourfive_gomoku::{
    IllegalMove, MoveListError, Place, Problem, RecordError, RecordFile, Unwritable,
};

use crate::{Text, tr};

/// Something that can be put into the player's words.
pub trait Describe {
    /// Its name or, for a fault, its explanation.
    fn describe(&self, text: &Text) -> String;
}

impl Describe for io::Error {
    fn describe(&self, text: &Text) -> String {
        match self.kind() {
            io::ErrorKind::NotFound => tr!(text, "io-not-found"),
            io::ErrorKind::IsADirectory => tr!(text, "io-is-folder"),
            io::ErrorKind::PermissionDenied => tr!(text, "io-denied"),
            io::ErrorKind::ReadOnlyFilesystem => tr!(text, "io-read-only"),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => tr!(text, "io-full"),
            io::ErrorKind::ResourceBusy => tr!(text, "io-busy"),
            _ => self.to_string(),
        }
    }
}

impl Describe for BoardError {
    fn describe(&self, text: &Text) -> String {
        match self {
            Self::TooTall { rows, most } => {
                tr!(text, "board-too-tall", rows = rows, most = most)
            }
            Self::BadRow { number, text: row } => {
                tr!(text, "board-bad-row", number = number, word = row)
            }
        }
    }
}

impl Describe for RecordingError {
    fn describe(&self, text: &Text) -> String {
        let id = match self {
            Self::NotAReplay => "replay-unknown",
            Self::TooLarge => "replay-too-large",
            Self::CutShort => "replay-cut-short",
            Self::Altered => "replay-altered",
            Self::Newer => "replay-newer",
            Self::Damaged => "replay-damaged",
        };
        tr!(text, id, megabytes = Recording::MOST_BYTES >> 20)
    }
}

impl Describe for FumenError {
    fn describe(&self, text: &Text) -> String {
        match self {
            Self::Version(version) => tr!(text, "fumen-version", version = version),
            Self::TooLarge => tr!(
                text,
                "fumen-too-large",
                megabytes = Fumen::MOST_BYTES >> 20,
                pages = Fumen::MOST_PAGES
            ),
            Self::BadCharacter(mark, page) => {
                tr!(text, "fumen-bad-character", word = mark.to_string(), number = page)
            }
            Self::TooTall(rows) => tr!(text, "fumen-too-tall", rows = rows, most = Fumen::ROWS),
            Self::CutShort(page) => tr!(text, "fumen-cut-short", number = page),
            Self::Damaged(page) => tr!(text, "fumen-damaged", number = page),
            Self::NotAFumen => tr!(text, "fumen-unknown"),
        }
    }
}

impl Describe for Loss {
    fn describe(&self, text: &Text) -> String {
        let spell = |pages: &RangeInclusive<usize>| match (pages.start(), pages.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}–{last}"),
        };
        match self {
            Self::Cropped(runs) => {
                let pages = Vec::from_iter(runs.iter().map(spell)).join(", ");
                tr!(text, "fumen-cropped", most = Fumen::ROWS, pages = pages)
            }
            Self::LeftOut(pages) => {
                tr!(text, "fumen-left-out", most = Fumen::MOST_PAGES, pages = spell(pages))
            }
        }
    }
}

impl Describe for SimError {
    fn describe(&self, text: &Text) -> String {
        let (id, number, word) = match self {
            Self::BadPiece { number, word } => ("sim-bad-piece", number, word),
            Self::BadAction { number, word } => ("sim-bad-action", number, word),
            Self::OutOfPieces { number, word } => ("sim-out-of-pieces", number, word),
        };
        tr!(text, id, number = number, word = word)
    }
}

impl Text {
    /// Why the move spelt `mv` cannot be played.
    pub fn refusal(&self, mv: &str, cause: IllegalMove) -> String {
        match cause {
            IllegalMove::Taken => tr!(self, "illegal-taken", point = mv),
            IllegalMove::OffBoard(size) => {
                tr!(self, "illegal-off-board", point = mv, size = size.to_string())
            }
            IllegalMove::GameOver => tr!(self, "illegal-game-over", point = mv),
        }
    }
}

impl Describe for MoveListError {
    fn describe(&self, text: &Text) -> String {
        let (number, fault) = match self {
            Self::NotAMove { number, word } => (number, tr!(text, "not-a-point", word = word)),
            Self::Illegal { number, mv, cause } => (number, text.refusal(&mv.to_string(), *cause)),
        };
        tr!(text, "fault-at-move", number = number, fault = fault)
    }
}

impl Describe for RecordError {
    fn describe(&self, text: &Text) -> String {
        let fault = match &self.problem {
            Problem::Empty => tr!(text, "record-empty"),
            Problem::NoGames => tr!(text, "record-no-games"),
            Problem::BadResult(word) => tr!(text, "record-bad-result", word = word),
            Problem::NotARecord => tr!(text, "record-unknown"),
            Problem::TooLarge => tr!(
                text,
                "record-too-large",
                megabytes = RecordFile::MOST_BYTES >> 20,
                nodes = RecordFile::MOST_NODES,
                points = RecordFile::MOST_POINTS,
                games = RecordFile::MOST_GAMES,
            ),
            Problem::CutShort => tr!(text, "record-cut-short"),
            Problem::Unexpected(word) => tr!(text, "record-unexpected", word = word),
            Problem::Unclosed(word) => tr!(text, "record-unclosed", word = word),
            Problem::OtherFormat(name) => tr!(text, "record-other-format", format = *name),
            Problem::SeveralLists(first, second) => {
                tr!(text, "record-several-lists", first = first, second = second)
            }
            Problem::BadSize(word) => tr!(text, "bad-size", size = word),
            Problem::BadPoint(word) => tr!(text, "record-bad-point", word = word),
            Problem::Move(fault) => fault.describe(text),
        };
        match self.place {
            Some(Place::Line(number)) => tr!(text, "fault-at-line", number = number, fault = fault),
            Some(Place::Byte(number)) => tr!(text, "fault-at-byte", number = number, fault = fault),
            None => fault,
        }
    }
}

impl Describe for Unwritable {
    fn describe(&self, text: &Text) -> String {
        match self {
            Self::SetUp => tr!(text, "unwritable-setup"),
            Self::Pass => tr!(text, "unwritable-pass"),
            Self::Size => tr!(text, "unwritable-size"),
            Self::TooLarge => tr!(text, "unwritable-too-large", nodes = RecordFile::MOST_NODES),
            Self::Illegal(fault) => fault.describe(text),
        }
    }
}

impl Describe for fourfive_gomoku::Mismatch {
    fn describe(&self, text: &Text) -> String {
        match self {
            Self::Rule(rule) => tr!(text, "merge-other-rule", rule = rule.describe(text)),
            Self::Size(size) => tr!(text, "merge-other-size", size = size.to_string()),
        }
    }
}
