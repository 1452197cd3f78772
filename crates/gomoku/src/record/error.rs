//! What can be wrong with a record, and where.

use alloc::string::String;

use crate::MoveListError;

/// Why a file cannot be read, or what was left out of one that could.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem} ({place:?})")]
pub struct RecordError {
    /// What is wrong.
    pub problem: Problem,
    /// Where. A fault in a move carries the move's number instead, or as well.
    pub place: Option<Place>,
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A line of text, from 1.
    Line(usize),
    /// A byte of a binary file, from 0.
    Byte(usize),
}

/// A kind of fault in a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    /// There is nothing in it.
    #[error("the file is empty")]
    Empty,
    /// It is in a format that we read, but holds no game.
    #[error("the file holds no game")]
    NoGames,
    /// It is in no format that we read.
    #[error("the file is no game record")]
    NotARecord,
    /// It is past one of the limits of [`RecordFile`](super::RecordFile).
    #[error("the file is too large")]
    TooLarge,
    /// It ends in the middle of a game.
    #[error("the file is cut short")]
    CutShort,
    /// This text has no place here.
    #[error("unexpected “{0}”")]
    Unexpected(String),
    /// This SGF value lacks its `]`.
    #[error("“{0}” has no closing bracket")]
    Unclosed(String),
    /// It is in this format, which we know but do not read.
    #[error("the file is in the {0} format")]
    OtherFormat(&'static str),
    /// Moves stand in two places of a text, which begin with these words.
    #[error("there are moves both at “{0}” and at “{1}”")]
    SeveralLists(String, String),
    /// This is not a size of board that we have.
    #[error("“{0}” is not a board size from 5 to 22")]
    BadSize(String),
    /// This is not a point of the board.
    #[error("“{0}” is not on the board")]
    BadPoint(String),
    /// This is not the result of a game.
    #[error("“{0}” is not a result")]
    BadResult(String),
    /// A move cannot be read or cannot be played.
    #[error(transparent)]
    Move(#[from] MoveListError),
}

impl Problem {
    pub(super) fn at(self, place: Place) -> RecordError {
        RecordError { problem: self, place: Some(place) }
    }
}

impl From<Problem> for RecordError {
    fn from(problem: Problem) -> Self {
        Self { problem, place: None }
    }
}

/// Why a record cannot be written in some format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unwritable {
    /// The game starts with stones on the board, or with White.
    #[error("the format cannot hold a set-up position")]
    SetUp,
    /// The game has a pass.
    #[error("the format cannot hold a pass")]
    Pass,
    /// The board is not the one that the format is for.
    #[error("the format holds only a board of 15 x 15")]
    Size,
    /// The file would be past the limits of [`RecordFile`](super::RecordFile).
    #[error("the record is too large for the format")]
    TooLarge,
    /// The line breaks the rules.
    #[error(transparent)]
    Illegal(MoveListError),
}
