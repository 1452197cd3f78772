//! `fourfive backup` and `fourfive restore`.

use std::path::Path;

use fourfive_disk::{peek_settings, restore_games, restore_settings, write_backup};
use fourfive_store::FileError;
use fourfive_text::{Describe, tr};
use serde_json::json;

use super::{Context, Failure, Report};

pub(super) fn back_up(file: &Path, context: &Context) -> Result<Report, Failure> {
    let (folders, name) = (&context.folders, file.display().to_string());
    context.spare_own_file(file)?;
    let ([games, in_library], faults) = context
        .telling_notices(|notices| write_backup(file, folders, &peek_settings(folders), notices))?;
    let mut prose = tr!(context.text, "backup-written", count = games, file = &name);
    if in_library > 0 {
        prose =
            format!("{prose} {}", tr!(context.text, "backup-written-library", count = in_library));
    }
    // All that could be read is in the file, and a script must still notice.
    let faults = faults
        .into_iter()
        .map(|cause| FileError { name: name.clone(), cause }.describe(context.text));
    if let Some(faults) = faults.reduce(|all, fault| format!("{all}\n{fault}")) {
        return Err(Failure(format!("{prose}\n{faults}")));
    }
    Ok(Report {
        json: json!({ "output": name, "games": games, "library_games": in_library }),
        prose,
    })
}

/// A damaged backup gives all that can be read, and is then an error, so that a script notices.
pub(super) fn restore(file: &Path, context: &Context) -> Result<Report, Failure> {
    let folders = &context.folders;
    let restored = context.telling_notices(|notices| restore_games(file, folders, notices))?;
    context.telling_notices(|notices| restore_settings(&restored, folders, notices))?;
    let prose = restored.describe(context.text);
    if restored.unreadable > 0 {
        return Err(Failure(format!("{}: {prose}", file.display())));
    }
    Ok(Report {
        json: json!({ "added": restored.added, "updated": restored.updated, "library_added": restored.added_to_library }),
        prose,
    })
}
