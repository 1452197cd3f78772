//! Study boards with changes that are in no file of the player's, each kept in a file of ours.
//!
//! The running copy that has one on its board holds a lock beside it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use fourfive_store::{Draft, DraftFlaw, Notice, Slot};

use crate::files;

const EXTENSION: &str = "sgf";

fn read(file: &Path) -> Result<Draft, Notice> {
    let unreadable = |cause| Notice::CannotRead { file: file.to_owned(), cause };
    Draft::from_text(&fs::read_to_string(file).map_err(unreadable)?).map_err(|flaw| match flaw {
        DraftFlaw::Damaged => unreadable(io::ErrorKind::InvalidData.into()),
        DraftFlaw::Newer => Notice::Newer { file: file.to_owned() },
    })
}

/// The drafts that this copy has open.
pub(crate) struct Drafts {
    folder: PathBuf,
    open: BTreeMap<Slot, (PathBuf, File)>,
}

impl Drafts {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self { folder, open: BTreeMap::new() }
    }

    /// Opens the newest draft that no running copy has. One that cannot be read is left as it is.
    pub(crate) fn recover(&mut self, slot: Slot, notices: &mut Vec<Notice>) -> Option<Draft> {
        files::oldest_first(&self.folder, EXTENSION).into_iter().rev().find_map(|file| {
            let lock = files::claim(&file).ok()?;
            let draft = read(&file).map_err(|notice| notices.push(notice)).ok()?;
            self.open.insert(slot, (file, lock));
            Some(draft)
        })
    }

    pub(crate) fn write(&mut self, slot: Slot, draft: &Draft) -> Result<(), Notice> {
        let mut write = || {
            fs::create_dir_all(&self.folder)?;
            if !self.open.contains_key(&slot) {
                self.open.insert(slot, files::claim_new(&self.folder, EXTENSION)?);
            }
            files::replace(&self.open[&slot].0, draft.to_text().as_bytes())
        };
        write().map_err(|cause| Notice::CannotSave { file: self.folder.clone(), cause })
    }

    pub(crate) fn discard(&mut self, slot: Slot) {
        self.open.remove(&slot).into_iter().for_each(|(file, _lock)| files::remove_claimed(&file));
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }
}
