//! Study boards with changes that are in no file of the player's, each kept in a file of ours.
//!
//! A draft is a line of JSON and then SGF, so it also opens as an ordinary record. The running copy
//! that has one on its board holds a lock beside it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use fourfive_gomoku::{NodeId, Overrides, RecordFile};
use fourfive_store::{Draft, Notice, Slot};
use serde::{Deserialize, Serialize};

use crate::files;

const VERSION: u32 = 1;
const EXTENSION: &str = "sgf";

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    /// By its place in `Record::walk`, since ids do not outlast a file.
    #[serde(default)]
    node: usize,
    #[serde(default)]
    name: Option<String>,
}

fn to_text(draft: &Draft) -> String {
    let node = draft.record.walk().position(|node| node == draft.node).unwrap_or(0);
    let header = Header { version: VERSION, node, name: draft.name.clone() };
    let header = serde_json::to_string(&header).expect("it has no map");
    // A bracket in the name would look like the start of a game.
    format!("{}\n{}", header.replace('(', r"\u0028"), draft.record.to_sgf())
}

fn read(file: &Path) -> Result<Draft, Notice> {
    let unreadable = |cause| Notice::CannotRead { file: file.to_owned(), cause };
    let damaged = || unreadable(io::ErrorKind::InvalidData.into());
    let text = fs::read_to_string(file).map_err(unreadable)?;
    let (header, sgf) = text.split_once('\n').ok_or_else(damaged)?;
    let header: Header = serde_json::from_str(header).map_err(|_| damaged())?;
    if header.version > VERSION {
        return Err(Notice::Newer { file: file.to_owned() });
    }
    // Unchecked, since a board in the middle of being edited may break the rules.
    let games = RecordFile::from_text(sgf, &Overrides::default()).map_err(|_| damaged())?;
    let record = games.peek(0).map_err(|_| damaged())?.clone();
    let node = record.walk().nth(header.node).unwrap_or(NodeId::ROOT);
    Ok(Draft { record, node, name: header.name })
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
            files::replace(&self.open[&slot].0, to_text(draft).as_bytes())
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
