//! Gomoku records in the player's own files, for the window and the command line alike.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use fourfive_gomoku::{NodeId, Overrides, Problem, Record, RecordFile};
use fourfive_store::{Cause, FileError, Format};

use crate::{files, png};

/// Reads the games in the file at `path`.
pub fn read_record_file(path: &Path, overrides: &Overrides) -> Result<RecordFile, FileError> {
    let name = path.display().to_string();
    match File::open(path) {
        Ok(file)
            if file.metadata().is_ok_and(|file| file.len() > RecordFile::MOST_BYTES as u64) =>
        {
            Err(FileError::broken(&name, Problem::TooLarge.into()))
        }
        Ok(file) => read_records(file, &name, overrides),
        Err(cause) => Err(FileError { name, cause: Cause::CannotRead(cause) }),
    }
}

/// Reads the games in a stream, but no further than the limit on a file's size.
pub fn read_records(
    stream: impl Read,
    name: &str,
    overrides: &Overrides,
) -> Result<RecordFile, FileError> {
    let bytes = files::read_within(stream, RecordFile::MOST_BYTES)
        .map_err(|cause| FileError { name: name.to_owned(), cause: Cause::CannotRead(cause) })?;
    RecordFile::from_bytes(&bytes, name, overrides).map_err(|error| FileError::broken(name, error))
}

/// Writes `records` as one SGF file, whole, or leaves the file as it was.
pub fn write_collection(path: &Path, records: &[Record]) -> Result<(), FileError> {
    let sgf: String = records.iter().map(Record::to_sgf).collect();
    files::replace(path, sgf.as_bytes()).map_err(|cause| FileError {
        name: path.display().to_string(),
        cause: Cause::CannotWrite(cause),
    })
}

/// Refuses a `path` that holds several games. Whoever saves one of them under the name that it
/// came from does not mean to destroy the others.
pub(crate) fn spare_collection(path: &Path) -> Result<(), FileError> {
    let may_hold_several =
        files::start_of(path).is_some_and(|start| !RecordFile::is_renlib(&start));
    let old =
        may_hold_several.then(|| read_record_file(path, &Overrides::default()).ok()).flatten();
    match old.map(|file| file.count()) {
        Some(count @ 2..) => {
            Err(FileError { name: path.display().to_string(), cause: Cause::HoldsGames(count) })
        }
        _ => Ok(()),
    }
}

/// Whether two paths lead to one file, through whatever links.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    #[cfg(unix)]
    let identity = |path: &Path| {
        use std::os::unix::fs::MetadataExt;
        path.metadata().ok().map(|file| (file.dev(), file.ino()))
    };
    #[cfg(not(unix))]
    let identity = |path: &Path| path.canonicalize().ok();
    identity(a).is_some_and(|own| Some(own) == identity(b))
}

/// Writes `record` whole, or leaves the file as it was. A list or a drawing goes as far as `node`.
/// Says whether the file holds all of the record.
pub fn write_record(
    path: &Path,
    format: Format,
    record: &Record,
    node: NodeId,
) -> Result<bool, FileError> {
    let written = format.spell(record, node).and_then(|(mut bytes, is_whole)| {
        if format == Format::Png {
            bytes = png::render(&String::from_utf8_lossy(&bytes)).map_err(Cause::CannotWrite)?;
        }
        files::replace(path, &bytes).map(|()| is_whole).map_err(Cause::CannotWrite)
    });
    written.map_err(|cause| FileError { name: path.display().to_string(), cause })
}
