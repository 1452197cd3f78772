//! Putting a salvaged history in the place of the damaged one, so that a kill at any instant loses
//! nothing. The caller holds the file's turn throughout.
//!
//! The new file is built beside the old, and a report is written once it is whole. Before that the
//! old file is untouched; after it, whoever opens the history next can [`finish`].

use std::path::{Path, PathBuf};
use std::{fs, io};

use fourfive_store::{Notice, Salvage};
use rusqlite::Connection;

use super::copy_games;
use crate::files::{last_set_aside, replace, set_aside, sync_folder_of, with_suffix};
use crate::history::{Fault, open};

fn new_file(file: &Path) -> PathBuf {
    with_suffix(file, "-new")
}

fn report_file(file: &Path) -> PathBuf {
    with_suffix(file, "-salvage")
}

/// Whether `file` is about to be replaced, or has been and nobody has been told.
pub(in crate::history) fn is_under_way(file: &Path) -> bool {
    report_file(file).exists()
}

/// Builds the file that will replace `file`.
pub(in crate::history) fn prepare(file: &Path, me: &str) -> Result<(), Fault> {
    let new = new_file(file);
    let build = || -> Result<Salvage, Fault> {
        fs::File::create(&new)?.set_permissions(file.metadata()?.permissions())?;
        let connection = Connection::open(&new)?;
        // A file that is left half built is begun again, so it needs no journal on the disk.
        connection.execute_batch(
            "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
        )?;
        copy_games(file, &connection, me)
    };
    let salvage = build().inspect_err(|_| _ = fs::remove_file(&new))?;
    let report = serde_json::to_vec(&salvage).expect("it is plain data");
    Ok(replace(&report_file(file), &report)?)
}

/// Takes whichever steps are left, and returns what the player must be told.
pub(in crate::history) fn finish(file: &Path) -> io::Result<Notice> {
    let (new, report) = (new_file(file), report_file(file));
    let salvage: Option<Salvage> = serde_json::from_slice(&fs::read(&report)?).ok();
    if new.try_exists()? {
        if file.try_exists()? {
            set_aside(file, open::COMPANIONS)?;
        }
        fs::rename(&new, file)?;
        sync_folder_of(file)?;
    }
    fs::remove_file(report)?;
    let (file, aside) = (file.to_owned(), last_set_aside(file));
    Ok(match salvage.filter(|salvage| salvage.kept + salvage.lost > 0) {
        Some(salvage) => Notice::Salvaged { file, aside: Some(aside), salvage },
        None => Notice::SetAside { file, aside },
    })
}
