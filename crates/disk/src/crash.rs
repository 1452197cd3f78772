//! Reports of the program's own failures.

use std::path::{Path, PathBuf};
use std::{fs, io};

use fourfive_store::Notice;
use jiff::ZonedDateTime;

use crate::{Folders, files};

/// Names the newest report, for as long as no window has told of it.
const UNTOLD: &str = "untold";

/// Writes `report` to a file that is named for the present time, and returns its path. The next
/// store to be opened gives notice of it.
pub fn write_crash_report(folders: &Folders, report: &str) -> io::Result<PathBuf> {
    let (folder, name) =
        (folders.crashes(), ZonedDateTime::now().strftime("%F-%H%M%S.txt").to_string());
    files::make_folder(&folder)?;
    files::replace(&folder.join(&name), report.as_bytes())?;
    files::replace(&folder.join(UNTOLD), name.as_bytes())?;
    Ok(folder.join(name))
}

/// A player who starts the program from a menu never sees what it prints as it fails.
pub(crate) fn take_notice(folders: &Folders) -> Option<Notice> {
    let marker = folders.crashes().join(UNTOLD);
    let name = files::read_within(fs::File::open(&marker).ok()?, 100).ok()?;
    fs::remove_file(marker).ok()?;
    let report = folders.crashes().join(Path::new(str::from_utf8(&name).ok()?).file_name()?);
    report.is_file().then_some(Notice::Crashed { report })
}
