//! The player's own files. One that is picked or dropped is known by its name, and one that is saved is
//! a download.

use std::io;
use std::path::{Path, PathBuf};

use egui::ColorImage;
use fourfive_blocks::{Game, Recording};
use fourfive_gomoku::{Overrides, RecordFile};
use fourfive_library::{Backend, is_archive};
use fourfive_store::{
    Backup, BackupFlaw, Cause, FileAnswer, FileError, FileJob, Format, NamedRules, is_replay,
};
use fourfive_text::{Describe, Text, tr};
use fourfive_ui::{FileQuery, PICTURE_EXTENSIONS, Picture};
use wasm_bindgen::JsCast;
use web_sys::ImageData;

use super::library::WebLibrary;
use super::shell;
use super::store::WebStore;

/// Enough of a file to tell its kind.
const START: usize = 256;
/// A tree takes several times its file, and is read in one go while the page waits.
const MOST_OPENED: usize = 32 << 20;

pub(super) fn choose(query: FileQuery) -> impl Future<Output = Option<PathBuf>> {
    // At once, while the browser still counts it as the answer to a click.
    let picked = query
        .new_name
        .is_none()
        .then(|| shell::choose(query.extensions == PICTURE_EXTENSIONS, query.is_folder));
    async move {
        match picked {
            Some(picked) => shell::outcome(picked).await.ok()?.as_string().map(PathBuf::from),
            None => query.new_name.map(PathBuf::from),
        }
    }
}

pub(super) async fn perform(job: FileJob, store: WebStore) -> Result<FileAnswer, FileError> {
    let (FileJob::Open(path, _)
    | FileJob::Merge(path, ..)
    | FileJob::WriteRecord { path, .. }
    | FileJob::WriteReplay { path, .. }
    | FileJob::Write { path, .. }
    | FileJob::BackUp(path, _)
    | FileJob::Restore(path)) = &job;
    let name = path.display().to_string();
    work(job, &name, &store).await.map_err(|cause| FileError { name, cause })
}

async fn work(job: FileJob, name: &str, store: &WebStore) -> Result<FileAnswer, Cause> {
    match job {
        FileJob::Open(_, overrides) => return open(name, &overrides).await,
        FileJob::Merge(_, overrides, record) => {
            return FileAnswer::merged(record, name, &records(name, &overrides).await?);
        }
        FileJob::Restore(_) if !Backup::begins(&read(name, START).await?) => {
            return Err(Cause::Backup(BackupFlaw::NotABackup));
        }
        FileJob::Restore(_) if is_larger(name, Backup::MOST_BYTES) => {
            return Err(Cause::Backup(BackupFlaw::TooLarge));
        }
        FileJob::Restore(_) => {
            let backup =
                Backup::open(&read(name, Backup::MOST_BYTES).await?).map_err(Cause::Backup)?;
            return store.merge(backup).await.map(FileAnswer::Restored);
        }
        FileJob::BackUp(_, settings) => {
            let (text, faults) = store.back_up(&settings).await?;
            shell::download(name, text.as_bytes());
            return Ok(FileAnswer::WrittenWithout(faults));
        }
        FileJob::Write { bytes, .. } => shell::download(name, &bytes),
        FileJob::WriteReplay { game, .. } => shell::download(name, &game.to_bytes()),
        FileJob::WriteRecord { format: Format::Png, record, node, .. } => {
            let (svg, _) = Format::Png.spell(&record, node)?;
            let drawn = shell::download_as_png(name, &String::from_utf8_lossy(&svg));
            shell::outcome(drawn).await.map_err(io::Error::other).map_err(Cause::CannotWrite)?;
        }
        FileJob::WriteRecord { format, record, node, .. } => {
            let (bytes, is_whole) = format.spell(&record, node)?;
            shell::download(name, &bytes);
            return Ok(format.answer(is_whole));
        }
    }
    Ok(FileAnswer::Written)
}

async fn open(name: &str, overrides: &Overrides) -> Result<FileAnswer, Cause> {
    if shell::inside(name).is_some() {
        return Ok(FileAnswer::Importable);
    }
    let start = read(name, START).await?;
    if Backup::begins(&start) {
        Ok(FileAnswer::Backup)
    } else if is_replay(Path::new(name), &start) {
        let game = Game::from_bytes(&read(name, Recording::MOST_BYTES + 1).await?);
        game.map(|game| FileAnswer::Replay(game.into())).map_err(Cause::BrokenReplay)
    } else if fourfive_store::is_rule_set(Path::new(name), &start) {
        let rules = NamedRules::from_file(&read(name, NamedRules::MOST_BYTES + 1).await?);
        rules.map(FileAnswer::Rules).map_err(Cause::BrokenRules)
    } else if is_archive(&start) || is_too_many_to_list(name, &start) {
        Ok(FileAnswer::Importable)
    } else {
        records(name, overrides).await.map(FileAnswer::Records)
    }
}

/// An import reads game by game, and so can take more.
fn is_too_many_to_list(name: &str, start: &[u8]) -> bool {
    is_larger(name, MOST_OPENED)
        && !is_larger(name, WebLibrary::MOST_BYTES)
        && !RecordFile::is_renlib(start)
}

async fn records(name: &str, overrides: &Overrides) -> Result<RecordFile, Cause> {
    if is_larger(name, MOST_OPENED) {
        return Err(Cause::TooLargeForBrowser(MOST_OPENED >> 20));
    }
    RecordFile::from_bytes(&read(name, MOST_OPENED).await?, name, overrides).map_err(Cause::Broken)
}

fn is_larger(name: &str, most: usize) -> bool {
    shell::size(name) > most as f64
}

async fn read(name: &str, most: usize) -> Result<Vec<u8>, Cause> {
    shell::bytes(shell::contents(name, most as f64))
        .await
        .map_err(io::Error::other)
        .map_err(Cause::CannotRead)
}

struct NotAPicture(String);

impl Describe for NotAPicture {
    fn describe(&self, text: &Text) -> String {
        tr!(text, "picture-invalid", file = &self.0)
    }
}

/// The browser decodes it, and keeps it for the next visit.
pub(super) async fn picture(file: PathBuf) -> Picture {
    let name = file.display().to_string();
    match shell::outcome(shell::picture(&name)).await {
        Ok(pixels) => Ok(color_image(&pixels.unchecked_into())),
        Err(_) => Err(Box::new(NotAPicture(name))),
    }
}

pub(super) fn color_image(pixels: &ImageData) -> ColorImage {
    ColorImage::from_rgba_unmultiplied(
        [pixels.width() as usize, pixels.height() as usize],
        &pixels.data(),
    )
}
