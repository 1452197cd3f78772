//! Which copies of the program are running.
//!
//! Each holds a lock on a file of its own. The system lets go of it however the process ends, so a
//! game whose owner's file can be locked has been orphaned.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

const EXTENSION: &str = "running";

pub(super) struct Presence {
    name: String,
    path: PathBuf,
    _lock: File,
}

impl Presence {
    /// Announces this copy, and sweeps away the files of dead ones. The caller holds the history's
    /// turn, so no copy is between creating its file and locking it.
    pub(super) fn announce(locks: &Path) -> io::Result<Self> {
        for path in fs::read_dir(locks)?.flatten().map(|entry| entry.path()) {
            if path.extension().is_some_and(|extension| extension == EXTENSION) && !is_held(&path) {
                fs::remove_file(path).ok(); // One that stays does no harm.
            }
        }
        static ANNOUNCED: AtomicU32 = AtomicU32::new(0);
        let now = jiff::Timestamp::now().as_millisecond();
        let name =
            format!("{now}-{}-{}", std::process::id(), ANNOUNCED.fetch_add(1, Ordering::Relaxed));
        let path = locks.join(&name).with_extension(EXTENSION);
        let lock = File::create(&path)?;
        lock.lock().ok(); // Where files cannot be locked, every copy looks dead to the others.
        Ok(Self { name, path, _lock: lock })
    }

    /// Whether other copies can still tell that this one is running.
    pub(super) fn is_seen(&self) -> bool {
        is_held(&self.path)
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}

pub(super) fn is_running(locks: &Path, name: &str) -> bool {
    is_held(&locks.join(name).with_extension(EXTENSION))
}

fn is_held(path: &Path) -> bool {
    File::open(path)
        .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}
