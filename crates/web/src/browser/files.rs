//! The player's own files. One that is picked or dropped is known by its name, and one that is saved is
//! a download.

use std::io;
use std::path::{Path, PathBuf};

use egui::ColorImage;
use fourfive_blocks::{Game, Recording};
use fourfive_gomoku::{Overrides, Problem, RecordFile};
use fourfive_store::{
    Backup, BackupFlaw, Cause, FileAnswer, FileError, FileJob, Format, NamedRules, Notice,
    is_replay,
};
use fourfive_text::{Describe, Text, tr};
use fourfive_ui::{FileQuery, PICTURE_EXTENSIONS, Picture};
use wasm_bindgen::JsCast;
use web_sys::ImageData;

use super::shell;
use super::store::WebStore;

/// Enough of a file to tell its kind.
const START: usize = 256;

pub(super) fn choose(query: FileQuery) -> impl Future<Output = Option<PathBuf>> {
    // At once, while the browser still counts it as the answer to a click.
    let picked =
        query.new_name.is_none().then(|| shell::choose(query.extensions == PICTURE_EXTENSIONS));
    async move {
        match picked {
            Some(picked) => shell::outcome(picked).await.ok()?.as_string().map(PathBuf::from),
            None => query.new_name.map(PathBuf::from),
        }
    }
}

pub(super) async fn perform(job: FileJob, store: WebStore) -> Result<FileAnswer, FileError> {
    let (FileJob::Open(path, _)
    | FileJob::WriteRecord { path, .. }
    | FileJob::WriteReplay { path, .. }
    | FileJob::WriteText { path, .. }
    | FileJob::BackUp(path, _)
    | FileJob::Restore(path)) = &job;
    let name = path.display().to_string();
    work(job, &name, &store).await.map_err(|cause| FileError { name, cause })
}

async fn work(job: FileJob, name: &str, store: &WebStore) -> Result<FileAnswer, Cause> {
    let refused = |cause| Cause::History(Notice::StoreRefused(cause));
    match job {
        FileJob::Open(_, overrides) => return open(name, &overrides).await,
        FileJob::Restore(_) if !Backup::begins(&read(name, START).await?) => {
            return Err(Cause::Backup(BackupFlaw::NotABackup));
        }
        FileJob::Restore(_) if is_larger(name, Backup::MOST_BYTES) => {
            return Err(Cause::Backup(BackupFlaw::TooLarge));
        }
        FileJob::Restore(_) => {
            let backup =
                Backup::open(&read(name, Backup::MOST_BYTES).await?).map_err(Cause::Backup)?;
            return store.merge(backup).await.map(FileAnswer::Restored).map_err(refused);
        }
        FileJob::BackUp(_, settings) => {
            shell::download(name, store.back_up(&settings).await.map_err(refused)?.as_bytes());
        }
        FileJob::WriteText { text, .. } => shell::download(name, text.as_bytes()),
        FileJob::WriteReplay { game, .. } => shell::download(name, &game.to_bytes()),
        FileJob::WriteRecord { format: Format::Png, record, node, .. } => {
            let drawn = shell::download_as_png(name, &Format::Png.spell(&record, node)?);
            shell::outcome(drawn).await.map_err(io::Error::other).map_err(Cause::CannotWrite)?;
        }
        FileJob::WriteRecord { format, record, node, .. } => {
            shell::download(name, format.spell(&record, node)?.as_bytes());
        }
    }
    Ok(FileAnswer::Written)
}

async fn open(name: &str, overrides: &Overrides) -> Result<FileAnswer, Cause> {
    let start = read(name, START).await?;
    if Backup::begins(&start) {
        Ok(FileAnswer::Backup)
    } else if is_replay(Path::new(name), &start) {
        let game = Game::from_bytes(&read(name, Recording::MOST_BYTES + 1).await?);
        game.map(|game| FileAnswer::Replay(game.into())).map_err(Cause::BrokenReplay)
    } else if fourfive_store::is_rule_set(Path::new(name), &start) {
        let rules = NamedRules::from_file(&read(name, NamedRules::MOST_BYTES + 1).await?);
        rules.map(FileAnswer::Rules).map_err(Cause::BrokenRules)
    } else if is_larger(name, RecordFile::MOST_BYTES) {
        Err(Cause::Broken(Problem::TooLarge.into()))
    } else {
        let games =
            RecordFile::from_bytes(&read(name, RecordFile::MOST_BYTES).await?, name, overrides);
        games.map(FileAnswer::Records).map_err(Cause::Broken)
    }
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
