//! Replays of falling-block games in the player's own files.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use fourfive_blocks::{Game, Recording, RecordingError};
use fourfive_text::{Describe, Text, tr};

use crate::disk;

/// What a replay's file name ends in.
pub const REPLAY_EXTENSION: &str = "replay";

/// What went wrong with a replay, and in which file.
#[derive(Debug)]
pub struct ReplayError {
    name: String,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    CannotRead(io::Error),
    CannotWrite(io::Error),
    Broken(RecordingError),
}

impl Describe for ReplayError {
    fn describe(&self, text: &Text) -> String {
        let (id, cause) = match &self.cause {
            Cause::CannotRead(cause) => ("cannot-read", cause.describe(text)),
            Cause::Broken(cause) => ("cannot-read", cause.describe(text)),
            Cause::CannotWrite(cause) => ("cannot-write", cause.describe(text)),
        };
        tr!(text, id, file = &self.name, cause = cause)
    }
}

/// Whether the file is meant as a replay, by its name or by how it begins.
pub fn is_replay(path: &Path) -> bool {
    // A pipe must not be read twice.
    let begins_as_one = || {
        let start = path.is_file().then(|| read(path, 16).ok()).flatten();
        start
            .is_some_and(|bytes| Game::from_bytes(&bytes).err() != Some(RecordingError::NotAReplay))
    };
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(REPLAY_EXTENSION))
        || begins_as_one()
}

/// Reads a replay, and checks it by playing it through.
pub fn read_replay(path: &Path) -> Result<Game, ReplayError> {
    let bytes = read(path, Recording::MOST_BYTES + 1).map_err(Cause::CannotRead);
    let game = bytes.and_then(|bytes| Game::from_bytes(&bytes).map_err(Cause::Broken));
    game.map_err(|cause| ReplayError { name: path.display().to_string(), cause })
}

/// Writes the replay of `game` whole, or leaves the file as it was.
pub fn write_replay(path: &Path, game: &Game) -> Result<(), ReplayError> {
    let failed =
        |cause| ReplayError { name: path.display().to_string(), cause: Cause::CannotWrite(cause) };
    disk::replace(path, &game.to_bytes()).map_err(failed)
}

fn read(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
