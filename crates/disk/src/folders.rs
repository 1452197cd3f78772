//! Where the files live, and taking turns at them.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::{env, io};

use etcetera::BaseStrategy;

use crate::files::make_folder;
use crate::patience::wait_for_lock;

/// The folders for the settings and for the history.
#[derive(Clone, Debug)]
pub struct Folders {
    settings: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// `FOURFIVE_HOME` if it is set, else the platform's usual folders.
    pub fn locate() -> Self {
        if let Some(home) = env::var_os("FOURFIVE_HOME").filter(|home| !home.is_empty()) {
            return Self::at(home);
        }
        match etcetera::base_strategy::choose_native_strategy() {
            Ok(platform) => Self {
                settings: platform.config_dir().join("fourfive"),
                data: platform.data_dir().join("fourfive"),
            },
            // An account with no home folder.
            Err(_) => Self::at(".fourfive"),
        }
    }

    /// Everything in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        // SQLite would read a relative path that begins with `file:` as a URI.
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        Self { settings: folder.clone(), data: folder }
    }

    /// The settings file.
    pub fn settings_file(&self) -> PathBuf {
        self.settings.join("settings.toml")
    }

    /// The history database.
    pub fn history_file(&self) -> PathBuf {
        self.data.join("history.sqlite")
    }

    /// The library of Gomoku games.
    pub fn library_file(&self) -> PathBuf {
        self.data.join("library.sqlite")
    }

    /// The rooms of a server.
    pub fn server_file(&self) -> PathBuf {
        self.data.join("server.sqlite")
    }

    /// Whether `path` leads to the settings, a database or a file that SQLite keeps beside one.
    pub fn is_own_file(&self, path: &Path) -> bool {
        // SQLite's files come and go, and then only their folder can be resolved.
        let resolve = |path: &Path| {
            let path = std::path::absolute(path).ok()?;
            let by_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
            path.canonicalize().ok().or_else(by_folder)
        };
        let databases = [self.history_file(), self.library_file(), self.server_file()]
            .into_iter()
            .filter_map(|file| resolve(&file));
        let with_its_own = |file: PathBuf| {
            ["", "-wal", "-shm", "-journal"].map(|end| crate::files::with_suffix(&file, end))
        };
        let own = Vec::from_iter(databases.flat_map(with_its_own));
        resolve(path)
            .is_some_and(|path| own.contains(&path) || resolve(&self.settings_file()) == Some(path))
    }

    pub(crate) fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }

    pub(crate) fn crashes(&self) -> PathBuf {
        self.data.join("crashes")
    }
}

/// The folder of lock files beside `file`.
pub(crate) fn locks_beside(file: &Path) -> PathBuf {
    file.with_file_name("locks")
}

/// Keeps other running copies away from `file` until the result is dropped, and makes its folder.
/// The system lets go of the lock if the process dies, so none is ever left stale.
pub(crate) fn take_turn(file: &Path) -> io::Result<File> {
    let locks = locks_beside(file);
    make_folder(&locks)?;
    let name = Path::new(file.file_stem().unwrap_or_default()).with_extension("lock");
    let lock = File::options().create(true).truncate(false).write(true).open(locks.join(name))?;
    let mut tries = 0;
    while let Err(TryLockError::WouldBlock) = lock.try_lock() {
        if !wait_for_lock(tries) {
            return Err(io::ErrorKind::ResourceBusy.into());
        }
        tries += 1;
    }
    // On a file system that has no locks, saving unguarded beats not saving.
    Ok(lock)
}
