//! A backup is an SQLite file, whichever database it is of. It can be served as it is.

use std::path::Path;

use super::schema::LASTING;
use super::{Error, Location, Result, Sql, connect};

/// As the database was at one instant, while servers go on using it. No file is written over.
pub(crate) fn back_up(from: &mut dyn Sql, file: &Path) -> Result<u64> {
    let failed = |cause: std::io::Error| Error::Other(cause.to_string());
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty());
    let draft = tempfile::NamedTempFile::new_in(folder.unwrap_or(".".as_ref()));
    let draft = draft.map_err(failed)?.into_temp_path();
    let mut to = connect(&Location::File(draft.to_path_buf()))?;
    let rows = copy(from, &mut *to)?;
    to.script("PRAGMA journal_mode = DELETE")?;
    drop(to);
    draft.persist_noclobber(file).map_err(|refusal| failed(refusal.error))?;
    Ok(rows)
}

/// Gives nothing, and changes nothing, unless the database is empty.
pub(crate) fn restore(file: &Path, to: &mut dyn Sql) -> Result<Option<u64>> {
    for table in LASTING {
        if to.count(&format!("SELECT count(*) FROM {table}"), &[])? > 0 {
            return Ok(None);
        }
    }
    // Opening it may migrate it, so a copy is opened.
    let failed = |cause: std::io::Error| Error::Other(format!("{}: {cause}", file.display()));
    let folder = tempfile::tempdir().map_err(failed)?;
    let own = folder.path().join("backup");
    let original =
        rusqlite::Connection::open_with_flags(file, rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    original.prepare("SELECT state FROM rooms")?;
    original.execute("VACUUM INTO ?1", [own.to_string_lossy()])?;
    copy(&mut *connect(&Location::File(own))?, to).map(Some)
}

fn copy(from: &mut dyn Sql, to: &mut dyn Sql) -> Result<u64> {
    let mut rows = 0;
    from.begin_long()?;
    to.begin_long()?;
    for table in LASTING {
        from.each(&format!("SELECT * FROM {table}"), &[], &mut |row| {
            let places = Vec::from_iter((1..=row.len()).map(|place| format!("${place}")));
            rows +=
                to.execute(&format!("INSERT INTO {table} VALUES ({})", places.join(", ")), &row)?;
            Ok(())
        })?;
    }
    from.script("COMMIT")?;
    to.script("COMMIT")?;
    Ok(rows)
}
