//! Faults in the player's own files.

use std::io;

use fourfive_blocks::RecordingError;
use fourfive_gomoku::{RecordError, Unwritable};
use fourfive_text::{Describe, Text, tr};

/// What went wrong with a record, a replay or a list of openings, and in which file.
#[derive(Debug)]
pub struct FileError {
    pub(crate) name: String,
    pub(crate) cause: Cause,
}

#[derive(Debug)]
pub(crate) enum Cause {
    CannotRead(io::Error),
    CannotWrite(io::Error),
    Broken(RecordError),
    BrokenReplay(RecordingError),
    BrokenOpenings(crate::openings::Flaw),
    MoveDropped(RecordError),
    Unwritable(Unwritable),
}

impl FileError {
    /// The file or text called `name` holds no usable game.
    pub fn broken(name: &str, error: RecordError) -> Self {
        Self { name: name.to_owned(), cause: Cause::Broken(error) }
    }

    /// It was opened without its last move.
    pub fn move_dropped(name: &str, error: RecordError) -> Self {
        Self { name: name.to_owned(), cause: Cause::MoveDropped(error) }
    }
}

impl Describe for FileError {
    fn describe(&self, text: &Text) -> String {
        let (id, cause) = match &self.cause {
            Cause::CannotRead(cause) => ("cannot-read", cause.describe(text)),
            Cause::Broken(cause) => ("cannot-read", cause.describe(text)),
            Cause::BrokenReplay(cause) => ("cannot-read", cause.describe(text)),
            Cause::BrokenOpenings(cause) => ("cannot-read", cause.describe(text)),
            Cause::MoveDropped(cause) => ("record-move-dropped", cause.describe(text)),
            Cause::CannotWrite(cause) => ("cannot-write", cause.describe(text)),
            Cause::Unwritable(cause) => ("cannot-write", cause.describe(text)),
        };
        tr!(text, id, file = &self.name, cause = cause)
    }
}
