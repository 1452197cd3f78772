//! Reading files within a limit, and changing them so that nothing is lost if the process dies.

use std::fs::{File, TryLockError};
use std::io::ErrorKind::{InvalidInput, Unsupported};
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

/// The same, with no more memory than a large file needs.
pub(crate) fn read_file_within(file: &File, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most as u64) as usize + 1);
    file.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Enough of a file to tell its kind. There is none of a pipe, which must not be read twice.
pub(crate) fn start_of(file: &Path) -> Option<Vec<u8>> {
    file.is_file().then(|| read_within(File::open(file).ok()?, 255).ok()).flatten()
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
    let mut new = AtomicWriteFile::open(&target)?;
    new.write_all(bytes)?;
    new.commit()?;
    // The library has synced the folder too, but on macOS no further than the drive's cache.
    if cfg!(target_os = "macos") { sync_folder_of(&target) } else { Ok(()) }
}

/// Puts the name of `file` on the disk, so that it survives a power cut.
pub(crate) fn sync_folder_of(file: &Path) -> io::Result<()> {
    // Windows cannot open a folder as a file. Some file systems elsewhere cannot sync one.
    let folder = file.parent().filter(|_| cfg!(unix)).and_then(|name| File::open(name).ok());
    match folder.map(|folder| folder.sync_all()) {
        Some(Err(error)) if !matches!(error.kind(), InvalidInput | Unsupported) => Err(error),
        _ => Ok(()),
    }
}

/// Makes `folder` and those above it, so that they survive a power cut.
pub(crate) fn make_folder(folder: &Path) -> io::Result<()> {
    let missing = Vec::from_iter(folder.ancestors().take_while(|folder| !folder.is_dir()));
    fs::create_dir_all(folder)?;
    missing.into_iter().try_for_each(sync_folder_of)
}

/// Renames `file` to a free name beside it, such as `settings.damaged-1.toml`, and returns that.
/// Files named like it plus one of `companions` go with it. The caller holds the file's turn.
pub(crate) fn set_aside(file: &Path, companions: &[&str]) -> io::Result<PathBuf> {
    let aside = aside_name(file, last_aside_number(file) + 1);
    // Companions go first: left behind by a crash, they would be applied to the new file.
    for suffix in companions {
        match fs::rename(with_suffix(file, suffix), with_suffix(&aside, suffix)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    fs::rename(file, &aside)?;
    sync_folder_of(file)?;
    Ok(aside)
}

/// Where [`set_aside`] last put `file`.
pub(crate) fn last_set_aside(file: &Path) -> PathBuf {
    aside_name(file, last_aside_number(file))
}

fn aside_name(file: &Path, number: u64) -> PathBuf {
    let extension = file.extension().unwrap_or_default().display();
    file.with_extension(format!("damaged-{number}.{extension}"))
}

fn last_aside_number(file: &Path) -> u64 {
    let number = |path: PathBuf| {
        let (_, rest) = path.file_name()?.to_str()?.rsplit_once("damaged-")?;
        let number = rest.split('.').next()?.parse::<u32>().ok()?.into();
        (path == aside_name(file, number)).then_some(number)
    };
    let neighbours = file.parent().and_then(|folder| fs::read_dir(folder).ok());
    let listed = neighbours.into_iter().flatten().flatten().filter_map(|it| number(it.path()));
    // A folder that cannot be listed may hold some all the same.
    (listed.max().unwrap_or(0)..)
        .find(|number| aside_name(file, number + 1).symlink_metadata().is_err())
        .expect("a folder cannot hold every number")
}

/// The files in `folder` that have that extension.
pub(crate) fn oldest_first(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files =
        Vec::from_iter(entries.filter(|file| file.extension().is_some_and(|own| own == extension)));
    files.sort_by_cached_key(|file| file.metadata().and_then(|file| file.modified()).ok());
    files
}

/// Marks `file` as this running copy's for as long as the result lives, unless it is another's.
pub(crate) fn claim(file: &Path) -> io::Result<File> {
    let lock = File::options().create(true).truncate(false).write(true).open(lock_beside(file))?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::ErrorKind::ResourceBusy.into()),
        // On a file system that has no locks, saving unguarded beats not saving.
        _ => Ok(lock),
    }
}

/// Claims a name in `folder` that no other copy will choose.
pub(crate) fn claim_new(folder: &Path, extension: &str) -> io::Result<(PathBuf, File)> {
    let (now, process) = (jiff::Timestamp::now().as_microsecond(), std::process::id());
    let file = folder.join(format!("{now}-{process}.{extension}"));
    claim(&file).map(|lock| (file, lock))
}

/// One that cannot be removed is only met once more.
pub(crate) fn remove_claimed(file: &Path) {
    fs::remove_file(file).ok();
    fs::remove_file(lock_beside(file)).ok();
}

fn lock_beside(file: &Path) -> PathBuf {
    file.with_extension("lock")
}

pub(crate) fn with_suffix(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
