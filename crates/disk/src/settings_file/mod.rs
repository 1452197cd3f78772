//! Reading and writing `settings.toml`, one value at a time.
//!
//! A bad value costs only itself. A save changes only the values that this copy changed, so the
//! player's comments survive, and so do the changes of another running copy.

mod slips;
mod upgrade;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use fourfive_store::{Notice, Settings};
use serde::Serialize;
use serde_json::Value;
use toml_edit::{DocumentMut, Item};

use self::slips::Slips;
use crate::files::{read_within, replace, set_aside};
use crate::folders::{Folders, take_turn};

const VERSION: i64 = 2;
/// Hundreds of times a real file. A larger one is taken for damaged without being read.
const MOST_BYTES: usize = 256 * 1024;

enum Contents {
    Missing,
    Damaged,
    Newer,
    Sound(Box<DocumentMut>, Slips),
}

pub(crate) struct SettingsFile {
    path: PathBuf,
    /// The settings as last read or written, against which changes are found.
    known: Settings,
}

impl SettingsFile {
    pub(crate) fn open(path: PathBuf, notices: &mut Vec<Notice>) -> Self {
        let mut contents = read(&path);
        if let Ok(Contents::Damaged) = contents {
            // Read again in turn, since another copy may have replaced the file just now.
            match take_turn(&path).and_then(|_turn| read_or_set_aside(&path, notices)) {
                Ok(reread) => contents = Ok(reread),
                Err(cause) => notices.push(Notice::Damaged { file: path.clone(), cause }),
            }
        }
        let (file, mut known) = (path.clone(), Settings::default());
        match contents {
            Ok(Contents::Sound(document, slips)) => {
                let (mut keys, lines) = (Vec::new(), slips.lines());
                known = interpret(*document, &mut keys);
                notices.extend(
                    (!lines.is_empty()).then(|| Notice::BadLines { file: file.clone(), lines }),
                );
                notices.extend((!keys.is_empty()).then_some(Notice::BadSettings { file, keys }));
            }
            Ok(Contents::Newer) => notices.push(Notice::Newer { file }),
            Ok(Contents::Missing | Contents::Damaged) => {}
            Err(cause) => notices.push(Notice::CannotRead { file, cause }),
        }
        Self { path, known }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.known
    }

    /// Writes what has changed. After a failure the same changes are tried again with the next.
    pub(crate) fn save(
        &mut self,
        settings: &Settings,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Notice> {
        let failed = |cause| Notice::CannotSave { file: self.path.clone(), cause };
        let _turn = take_turn(&self.path).map_err(failed)?;
        let (mut document, mut slips, unchanged) =
            match read_or_set_aside(&self.path, notices).map_err(failed)? {
                Contents::Newer => return Err(Notice::Newer { file: self.path.clone() }),
                Contents::Sound(document, slips) => (*document, slips, self.known.leaves()),
                Contents::Missing | Contents::Damaged => Default::default(),
            };
        put(&mut document, "/version", &VERSION.into());
        for (pointer, value) in settings.leaves().iter().filter(|leaf| !unchanged.contains(leaf)) {
            put(&mut document, pointer, value);
            slips.supersede(pointer.rsplit('/').next().unwrap_or_default());
        }
        replace(&self.path, slips.put_back(&document.to_string()).as_bytes()).map_err(failed)?;
        self.known = settings.clone();
        Ok(())
    }
}

/// The stored settings, or the defaults, without a word about faults and without writing.
pub fn peek_settings(folders: &Folders) -> Settings {
    match read(&folders.settings_file()) {
        Ok(Contents::Sound(document, _)) => interpret(*document, &mut Vec::new()),
        _ => Settings::default(),
    }
}

fn read_or_set_aside(path: &Path, notices: &mut Vec<Notice>) -> io::Result<Contents> {
    let contents = read(path)?;
    if let Contents::Damaged = contents {
        notices.push(Notice::SetAside { file: path.to_owned(), aside: set_aside(path, &[])? });
    }
    Ok(contents)
}

fn read(path: &Path) -> io::Result<Contents> {
    let bytes = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Contents::Missing),
        file => read_within(file?, MOST_BYTES)?,
    };
    if bytes.len() > MOST_BYTES {
        return Ok(Contents::Damaged);
    }
    // Notepad may save with a byte-order mark, as UTF-16, or in the Chinese code page.
    let text = fourfive_gomoku::decode_text(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    // Text copied from a web page may bring no-break spaces and a code fence with it.
    let tidied = || {
        let lines = text.split_inclusive('\n');
        let unfenced = lines.map(|line| if line.starts_with("```") { "\n" } else { line });
        String::from_iter(unfenced).replace('\u{A0}', " ")
    };
    let clean = text.parse().ok().map(|document| (document, Slips::default()));
    let Some((mut document, slips)) = clean.or_else(|| slips::parse(&tidied())) else {
        return Ok(Contents::Damaged);
    };
    let number = |item: &Item| item.as_integer().or_else(|| item.as_str()?.parse().ok());
    match document.get("version").map_or(Some(1), number) {
        Some(1) => upgrade::from_version_1(&mut document),
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Ok(Contents::Newer),
        _ => return Ok(Contents::Damaged),
    }
    Ok(Contents::Sound(document.into(), slips))
}

/// Lays the file's values over the defaults, and lists the keys of those that do not fit.
fn interpret(document: DocumentMut, bad_keys: &mut Vec<String>) -> Settings {
    let written: Value = toml_edit::de::from_document(document).unwrap_or_default();
    let mut settings = Settings::default();
    for (pointer, _) in settings.leaves() {
        // The setting's own value, or else whatever stands where its table should.
        let table = &pointer[..pointer.rfind('/').unwrap_or(0)];
        let misplaced =
            || Some((table, written.pointer(table).filter(|value| !value.is_object())?));
        let own = written.pointer(&pointer).map(|value| (pointer.as_str(), value));
        let Some((pointer, value)) = own.or_else(misplaced) else { continue };
        // A number or a truth value in quotes means what it says.
        let unquoted = || value.as_str()?.parse().ok();
        if !settings.set(pointer, value.clone())
            && !unquoted().is_some_and(|value| settings.set(pointer, value))
        {
            bad_keys.push(pointer.trim_start_matches('/').replace('/', "."));
        }
    }
    bad_keys.dedup();
    settings
}

fn put(document: &mut DocumentMut, pointer: &str, value: &Value) {
    let mut item = document.as_item_mut();
    for key in pointer.split('/').skip(1) {
        if !item.is_table_like() {
            *item = toml_edit::table();
        }
        item = &mut item[key];
    }
    let mut value =
        value.serialize(toml_edit::ser::ValueSerializer::new()).expect("no setting is null");
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone(); // The comment at the end of the line.
    }
    *item = Item::Value(value);
}
