//! Reading files within a limit, and changing them so that nothing is lost if the process dies.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::{fs, io};

use atomic_write_file::AtomicWriteFile;

/// Reads up to one byte past `most`, so that the caller can tell a source that is too large.
pub(crate) fn read_within(source: impl Read, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Gives `file` these contents in one step.
pub(crate) fn replace(file: &Path, bytes: &[u8]) -> io::Result<()> {
    // Replacing a file by its name would break a link, ignore a read-only mark and remove a device.
    let target = fs::canonicalize(file).unwrap_or_else(|_| file.to_owned());
    match fs::metadata(file) {
        Ok(old) if !old.is_file() => return fs::write(file, bytes),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let mut new = AtomicWriteFile::open(target)?;
    new.write_all(bytes)?;
    new.commit()
}

/// Renames `file` to a free name beside it, such as `settings.damaged-1.toml`, and returns that.
/// Files named like it plus one of `companions` go with it. The caller holds the file's turn.
pub(crate) fn set_aside(file: &Path, companions: &[&str]) -> io::Result<PathBuf> {
    let extension = file.extension().unwrap_or_default().display();
    let aside = (1..)
        .map(|number| file.with_extension(format!("damaged-{number}.{extension}")))
        .find(|name| name.symlink_metadata().is_err())
        .expect("a folder cannot hold every number");
    // Companions go first: left behind by a crash, they would be applied to the new file.
    for suffix in companions {
        match fs::rename(with_suffix(file, suffix), with_suffix(&aside, suffix)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    fs::rename(file, &aside)?;
    Ok(aside)
}

pub(crate) fn with_suffix(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
