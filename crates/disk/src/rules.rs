//! Rule sets of Blocks in the player's own files.

use std::fs::File;
use std::path::Path;

use fourfive_store::{Cause, FileError, NamedRules};

use crate::files;

/// Whether the file is meant as one, by its name or by how it begins.
pub fn is_rules(path: &Path) -> bool {
    fourfive_store::is_rule_set(path, &files::start_of(path).unwrap_or_default())
}

/// Reads one.
pub fn read_rules(path: &Path) -> Result<NamedRules, FileError> {
    let bytes = File::open(path).and_then(|file| files::read_within(file, NamedRules::MOST_BYTES));
    let rules = bytes
        .map_err(Cause::CannotRead)
        .and_then(|it| NamedRules::from_file(&it).map_err(Cause::BrokenRules));
    rules.map_err(|cause| FileError { name: path.display().to_string(), cause })
}
