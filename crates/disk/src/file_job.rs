//! Doing what a screen has asked of the player's own files.

use fourfive_store::{Cause, FileAnswer, FileError, FileJob, Format};

use crate::Folders;
use crate::backups::{is_backup, restore_games, write_backup};
use crate::library::is_importable;
use crate::records::{read_record_file, spare_collection, write_record};
use crate::replays::{is_replay, read_replay, write_replay};
use crate::rules::{is_rules, read_rules};

/// Does `job` on the caller's thread. A large file takes long, so that is not the window's.
pub fn perform(job: FileJob, folders: &Folders) -> Result<FileAnswer, FileError> {
    // The window's store meets the same faults in the history, and tells of them.
    let notices = &mut Vec::new();
    match job {
        FileJob::BackUp(path, settings) => write_backup(&path, folders, &settings, notices)
            .map(|(_, faults)| FileAnswer::WrittenWithout(faults)),
        FileJob::Restore(path) => restore_games(&path, folders, notices).map(FileAnswer::Restored),
        FileJob::Open(path, _) if is_backup(&path) => Ok(FileAnswer::Backup),
        FileJob::Open(path, _) if is_importable(&path) => Ok(FileAnswer::Importable),
        FileJob::Open(path, _) if is_replay(&path) => {
            read_replay(&path).map(|game| FileAnswer::Replay(game.into()))
        }
        FileJob::Open(path, _) if is_rules(&path) => read_rules(&path).map(FileAnswer::Rules),
        FileJob::Open(path, overrides) => {
            read_record_file(&path, &overrides).map(FileAnswer::Records)
        }
        FileJob::Merge(path, overrides, record) => {
            let (name, file) = (path.display().to_string(), read_record_file(&path, &overrides)?);
            FileAnswer::merged(record, &name, &file).map_err(|cause| FileError { name, cause })
        }
        FileJob::WriteRecord { path, format, record, node } => {
            spare_collection(&path)?;
            let format = Format::of(&path).unwrap_or(format);
            write_record(&path, format, &record, node).map(|is_whole| format.answer(is_whole))
        }
        FileJob::Write { path, bytes } => match crate::files::replace(&path, &bytes) {
            Ok(()) => Ok(FileAnswer::Written),
            Err(cause) => Err(FileError {
                name: path.display().to_string(),
                cause: Cause::CannotWrite(cause),
            }),
        },
        FileJob::WriteReplay { path, game } => {
            write_replay(&path, &game).map(|()| FileAnswer::Written)
        }
    }
}
