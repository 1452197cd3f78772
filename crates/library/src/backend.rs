//! What a host gives the library.

use std::io;
use std::path::{Path, PathBuf};

use fourfive_gomoku::Record;

use crate::Fault;

/// A row's key and its new bytes. With none, the row is removed.
pub type Change = (String, Option<Vec<u8>>);

/// A finished game of Gomoku in the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwnGame {
    /// The history's number for it.
    pub id: i64,
    /// In milliseconds since 1970. It changes if the game is taken back and finished otherwise.
    pub played_at: i64,
}

/// A file that may hold games.
#[derive(Clone, Debug)]
pub struct Source {
    /// Where it is.
    pub path: PathBuf,
    /// How long it is, as far as can be told before it is read.
    pub bytes: u64,
}

/// Several libraries may share one store, in one process or in many.
#[expect(async_fn_in_trait, reason = "no future leaves its thread")]
pub trait Backend {
    /// The largest file that this host takes, packed or unpacked.
    const MOST_BYTES: usize;

    /// The row under `key`.
    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, Fault>;

    /// Makes all of `changes` in one transaction if the row under `key` is still as `expected`, and
    /// says whether it was (compare-and-swap).
    async fn commit(
        &self,
        key: &str,
        expected: Option<&[u8]>,
        changes: Vec<Change>,
    ) -> Result<bool, Fault>;

    /// The finished games that people played at this device, oldest first, without second tries.
    async fn own_games(&self) -> Result<Vec<OwnGame>, Fault>;

    /// One of those, unless it is gone or makes no sense.
    async fn own_record(&self, game: OwnGame) -> Result<Option<Record>, Fault>;

    /// The file at `path`, or all that are in the folder there and in its folders.
    fn list(&self, path: &Path) -> io::Result<Vec<Source>>;

    /// At most one byte more than [`MOST_BYTES`](Self::MOST_BYTES) of a file.
    async fn read_file(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// Called often during long work, so that a host with one thread can draw a frame.
    async fn pause(&self) {}
}
