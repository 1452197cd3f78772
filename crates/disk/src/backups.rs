//! Backups in the player's own files, for the window and the command line alike.

use std::fs::File;
use std::io;
use std::path::Path;

use fourfive_store::{Backup, BackupFlaw, Cause, FileError, Notice, Restored, Settings};

use crate::history::{Access, Database, HistoryFile, read};
use crate::settings_file::SettingsFile;
use crate::{Folders, files, open_library};

/// So many games go into one transaction, and between two a running window can save.
const BATCH: usize = 500;

/// Whether the file begins as a backup does.
pub fn is_backup(path: &Path) -> bool {
    files::start_of(path).is_some_and(|start| Backup::begins(&start))
}

/// Writes the backup whole, or leaves the file as it was. Returns how many games it holds of the
/// history and of the library, and the faults of any part of the library that it lacks.
pub fn write_backup(
    path: &Path,
    folders: &Folders,
    settings: &Settings,
    notices: &mut Vec<Notice>,
) -> Result<([usize; 2], Vec<Cause>), FileError> {
    let failed = |cause| FileError { name: path.display().to_string(), cause };
    if folders.is_own_file(path) {
        return Err(failed(Cause::CannotWrite(io::ErrorKind::PermissionDenied.into())));
    }
    let games = read(&mut HistoryFile::new(folders.history_file()), notices, Database::pack_all);
    let mut writer = games.map_err(Cause::History).map_err(failed)?;
    let faults = pollster::block_on(writer.add_library(&mut open_library(folders)));
    let (text, counts) = writer.finish(settings);
    files::replace(path, text.as_bytes()).map_err(Cause::CannotWrite).map_err(failed)?;
    Ok((counts, faults.into_iter().map(Cause::Library).collect()))
}

/// Merges a backup's games into the history and the library.
pub fn restore_games(
    path: &Path,
    folders: &Folders,
    notices: &mut Vec<Notice>,
) -> Result<Restored, FileError> {
    let failed = |cause| FileError { name: path.display().to_string(), cause };
    let mut backup = open(path).map_err(failed)?;
    let mut history = HistoryFile::new(folders.history_file());
    let refused = |fault: crate::history::Fault| {
        failed(Cause::History(fault.while_saving(&folders.history_file())))
    };
    let mut relatives =
        history.run(Access::Write, notices, |it, _| it.relatives()).map_err(refused)?;
    loop {
        let games = Vec::from_iter(backup.by_ref().take(BATCH));
        if games.is_empty() {
            let restored = pollster::block_on(backup.restore_library(&mut open_library(folders)));
            return restored.map(|()| backup.finish()).map_err(Cause::Library).map_err(failed);
        }
        let written = history.run(Access::Write, notices, |it, _| it.merge(&games, &mut relatives));
        written.map_err(refused)?.into_iter().for_each(|is_new| backup.note_written(is_new));
    }
}

/// Merges its settings into the stored ones.
pub fn restore_settings(
    restored: &Restored,
    folders: &Folders,
    notices: &mut Vec<Notice>,
) -> Result<(), Notice> {
    let mut file = SettingsFile::open(folders.settings_file(), notices);
    let mut settings = file.settings().clone();
    restored.merge_settings(&mut settings);
    if settings == *file.settings() { Ok(()) } else { file.save(&settings, notices) }
}

fn open(path: &Path) -> Result<Backup, Cause> {
    if files::start_of(path).is_some_and(|start| !Backup::begins(&start)) {
        return Err(Cause::Backup(BackupFlaw::NotABackup));
    } else if path.metadata().is_ok_and(|file| file.len() > Backup::MOST_BYTES as u64) {
        return Err(Cause::Backup(BackupFlaw::TooLarge));
    }
    let bytes =
        File::open(path).and_then(|file| files::read_file_within(&file, Backup::MOST_BYTES));
    Backup::open(&bytes.map_err(Cause::CannotRead)?).map_err(Cause::Backup)
}
