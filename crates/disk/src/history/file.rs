//! The history's file over the life of one running copy: opened when needed, salvaged when any
//! question meets damage, and opened again when another copy has replaced it.

use std::path::{Path, PathBuf};
use std::{fs, io, mem};

use fourfive_store::Notice;
use rusqlite::Connection;

use super::check::Check;
use super::presence::Presence;
use super::{Database, Fault, open, rescue, salvage};
use crate::folders::{locks_beside, take_turn};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Read,
    Write,
}

pub(crate) struct HistoryFile {
    path: PathBuf,
    /// Where `path` leads if it is a link. SQLite keeps its log there.
    target: PathBuf,
    check: Option<Check>,
    database: Option<Database>,
    /// This copy's claim on the games that it has open, which outlasts any one file.
    presence: Option<Presence>,
    identity: Option<Identity>,
    is_suspect: bool,
    was_replaced: bool,
    /// Whether what earlier copies rescued has been brought in.
    has_restored: bool,
}

impl HistoryFile {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self {
            target: path.clone(),
            path,
            check: None,
            database: None,
            presence: None,
            identity: None,
            is_suspect: false,
            was_replaced: false,
            has_restored: false,
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The database as the last job left it, if that could open it.
    pub(crate) fn opened(&self) -> Option<&Database> {
        self.database.as_ref()
    }

    pub(super) fn is_absent(&self) -> bool {
        self.path.symlink_metadata().is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
            && !salvage::is_under_way(&self.path)
            && !rescue::is_waiting(&self.path)
    }

    /// Runs `job`. If it meets damage, it runs again on what can be salvaged.
    pub(crate) fn run<T>(
        &mut self,
        access: Access,
        notices: &mut Vec<Notice>,
        mut job: impl FnMut(&Database, &mut Vec<Notice>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        match self.attempt(access, notices, &mut job) {
            Err(Fault::Damaged) => {
                self.suspect();
                self.attempt(access, notices, &mut job)
            }
            // SQLite does not notice when a file that it found read-only becomes writable.
            Err(Fault::Disk(cause)) if cause.kind() == io::ErrorKind::ReadOnlyFilesystem => {
                self.close();
                Err(Fault::Disk(cause))
            }
            answer => answer,
        }
    }

    /// Has the whole file checked before its next use.
    pub(super) fn suspect(&mut self) {
        self.is_suspect = true;
        self.close();
    }

    /// Whether another file has taken this one's place since this was last asked.
    pub(crate) fn take_replacement(&mut self) -> bool {
        mem::take(&mut self.was_replaced)
    }

    /// Begins to look the whole file over, if it is open and anything could be done about it.
    pub(crate) fn begin_check(&mut self) {
        if self.database.as_ref().is_some_and(Database::is_writable)
            && let Ok(_turn) = take_turn(&self.path)
            && !self.is_outdated()
        {
            self.check = open::for_reading(&self.target).ok().flatten().map(Check::begin);
        }
    }

    pub(crate) fn is_checking(&self) -> bool {
        self.check.is_some()
    }

    /// Whether a check has just found damage, which the next job will begin by repairing.
    pub(crate) fn check_has_failed(&mut self) -> bool {
        let failed =
            self.check.take_if(|check| check.is_finished()).is_some_and(Check::found_damage);
        if failed {
            self.suspect();
        }
        failed
    }

    fn attempt<T>(
        &mut self,
        access: Access,
        notices: &mut Vec<Notice>,
        job: &mut impl FnMut(&Database, &mut Vec<Notice>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        // Every write takes the turn, so that none goes into a file that is being salvaged.
        let turn = (access == Access::Write).then(|| take_turn(&self.path)).transpose()?;
        if let Some(is_writable) = self.database.as_ref().map(Database::is_writable) {
            let is_outdated = self.is_outdated();
            self.was_replaced |= is_outdated;
            if is_outdated || (access == Access::Write && !is_writable) {
                self.close();
            }
        }
        let database = match self.database.take() {
            Some(database) => database,
            None => self.open(turn.is_some(), notices)?,
        };
        if turn.is_some() {
            self.restore_rescued(&database);
        }
        // A job that is run again would say the same again.
        let mut told = Vec::new();
        let answer = job(self.database.insert(database), &mut told)?;
        notices.append(&mut told);
        Ok(answer)
    }

    fn is_outdated(&self) -> bool {
        let is_writable = self.database.as_ref().is_some_and(Database::is_writable);
        identity(&self.target) != self.identity
            || (is_writable && salvage::is_under_way(&self.target))
    }

    fn close(&mut self) {
        self.check = None;
        self.database.take().into_iter().for_each(Database::abandon);
    }

    fn open(&mut self, is_for_writing: bool, notices: &mut Vec<Notice>) -> Result<Database, Fault> {
        let link = fs::read_link(&self.path);
        self.target =
            link.map_or(self.path.clone(), |link| self.path.with_file_name("").join(link));
        if is_for_writing {
            return self.open_to_write(notices);
        }
        let turn = take_turn(&self.path).map_err(Fault::Disk);
        match turn.and_then(|_turn| self.open_to_write(notices)) {
            Err(Fault::Disk(cause) | Fault::Stuck(cause)) if self.target.is_file() => {
                self.note_identity();
                Database::new(self.open_to_read(cause, notices)?, locks_beside(&self.path), None)
            }
            opened => opened,
        }
    }

    /// The caller holds the turn.
    fn open_to_write(&mut self, notices: &mut Vec<Notice>) -> Result<Database, Fault> {
        let (file, locks) = (self.target.clone(), locks_beside(&self.path));
        // Its file goes with the folder, if that is removed or replaced.
        let presence = self.presence.take().filter(Presence::is_seen);
        let presence = presence.map_or_else(|| Presence::announce(&locks), Ok)?;
        let me = self.presence.insert(presence).name().to_owned();
        let opened = if salvage::is_under_way(&file) {
            Err(Fault::Damaged)
        } else {
            open::for_writing(&file, self.is_suspect)
        };
        let connection = match opened {
            Err(Fault::Damaged) => {
                if !salvage::is_under_way(&file) {
                    salvage::prepare(&file, &me).map_err(Fault::while_salvaging)?;
                }
                notices.push(salvage::finish(&file).map_err(Fault::Stuck)?);
                self.was_replaced = true;
                open::for_writing(&file, false)?
            }
            opened => opened?,
        };
        self.is_suspect = false;
        self.note_identity();
        let database = Database::new(connection, locks, Some(me))?;
        // Not before a deletion that was undone has come back.
        if self.restore_rescued(&database) {
            database.purge().ok(); // A disk that refuses this is reported at the first save.
        }
        Ok(database)
    }

    /// Says whether that is done. If not, it is tried again at the next write.
    fn restore_rescued(&mut self, database: &Database) -> bool {
        self.has_restored = self.has_restored || rescue::restore_all(&self.path, database).is_ok();
        self.has_restored
    }

    /// Where the file can be neither brought up to date nor replaced, its games are copied to memory.
    fn open_to_read(&self, why: io::Error, notices: &mut Vec<Notice>) -> Result<Connection, Fault> {
        let is_damaged = match open::for_reading(&self.target) {
            Ok(Some(connection)) if !self.is_suspect => return Ok(connection),
            Ok(Some(connection)) if open::check(&connection, "quick_check").is_ok() => {
                return Ok(connection);
            }
            Ok(None) => false,
            Ok(Some(_)) | Err(Fault::Damaged) => true,
            Err(fault) => return Err(fault),
        };
        let copy = Connection::open_in_memory()?;
        let salvage = salvage::copy_games(&self.target, &copy, "")?;
        if is_damaged && salvage.kept == 0 {
            return Err(Fault::Stuck(why));
        } else if is_damaged || salvage.lost > 0 {
            notices.push(Notice::Salvaged { file: self.path.clone(), aside: None, salvage });
        }
        Ok(copy)
    }

    fn note_identity(&mut self) {
        let known = mem::replace(&mut self.identity, identity(&self.target));
        self.was_replaced |= known.is_some() && known != self.identity;
    }
}

/// Tells a file from another that has taken its name.
type Identity = (u64, u64);

#[cfg(unix)]
fn identity(file: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    file.metadata().ok().map(|file| (file.dev(), file.ino()))
}

/// Elsewhere no file can be renamed while it is open, so a salvage waits for each copy to close it.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<Identity> {
    None
}
