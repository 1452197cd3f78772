//! Replays of falling-block games in the player's own files.

use std::fs::File;
use std::io;
use std::path::Path;

use fourfive_blocks::{Game, Recording};
use fourfive_store::{Cause, FileError, REPLAY_EXTENSION, has_extension};

use crate::files;

/// Whether the file is meant as a replay, by its name or by how it begins.
pub fn is_replay(path: &Path) -> bool {
    match files::start_of(path) {
        Some(start) => fourfive_store::is_replay(path, &start),
        None => has_extension(path, &[REPLAY_EXTENSION]),
    }
}

/// Reads a replay, and checks it by playing it through.
pub fn read_replay(path: &Path) -> Result<Game, FileError> {
    let bytes = read(path, Recording::MOST_BYTES).map_err(Cause::CannotRead);
    let game = bytes.and_then(|bytes| Game::from_bytes(&bytes).map_err(Cause::BrokenReplay));
    game.map_err(|cause| FileError { name: path.display().to_string(), cause })
}

/// Writes the replay of `game` whole, or leaves the file as it was.
pub fn write_replay(path: &Path, game: &Game) -> Result<(), FileError> {
    let failed =
        |cause| FileError { name: path.display().to_string(), cause: Cause::CannotWrite(cause) };
    files::replace(path, &game.to_bytes()).map_err(failed)
}

fn read(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    files::read_within(File::open(path)?, most)
}
