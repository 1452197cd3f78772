//! What becomes of a file that has been read, of a folder or an archive, and of pasted text.

use std::path::PathBuf;

use fourfive_blocks::{Fumen, FumenError};
use fourfive_gomoku::{Overrides, RecordFile, Rule};
use fourfive_library::Import;
use fourfive_store::{FileAnswer, FileError};
use fourfive_text::tr;

use super::App;
use super::files::{Arrival, overrides};
use super::overlay::{Consent, Overlay};
use super::picker::Picker;
use crate::context::Sentence;
use crate::route::{Command, Place, Route};
use crate::screen::Input;

impl App {
    /// Whatever is wrong with a file, the open game stays as it was.
    pub(super) fn collect_files(&mut self) {
        let (name, outcome) = match self.files.collect(&mut self.cx) {
            Some(Arrival::Read(name, outcome)) => (name, outcome),
            Some(Arrival::ToImport(path, assumed)) => return self.import(vec![path], assumed),
            None => return,
        };
        match outcome {
            Ok(FileAnswer::Records(file)) => self.offer_games(name, file, true),
            Ok(FileAnswer::Replay(game)) => self.cx.send(Command::watch(*game)),
            Ok(FileAnswer::Rules(given)) => self.cx.send(Route::Rules(Some(given))),
            Ok(FileAnswer::Backup) => self.ask("confirm-restore", Consent::Restore(name.into())),
            Ok(FileAnswer::Importable) => self.offer_import(vec![name.into()]),
            Ok(
                FileAnswer::Written
                | FileAnswer::WrittenWithout(_)
                | FileAnswer::Merged(..)
                | FileAnswer::Restored(_),
            ) => {}
            Err(fault) => self.cx.notify(fault),
        }
    }

    pub(super) fn offer_import(&mut self, paths: Vec<PathBuf>) {
        self.ask("confirm-import", Consent::Import(paths));
    }

    /// Begins it, and shows the library, where its progress is.
    pub(super) fn import(&mut self, paths: Vec<PathBuf>, assumed: Option<Rule>) {
        match self.cx.library.is_importing() {
            true => self.cx.notify(Sentence(tr!(self.cx.text, "import-busy"))),
            false => {
                let overrides = Overrides { fallback_rule: assumed, ..overrides(&self.cx.text) };
                self.cx.library.start_import(Import { paths, collection: None, overrides });
            }
        }
        if self.router.place() != Place::Library {
            self.cx.send(Route::Library(None));
        }
    }

    pub(super) fn offer_games(&mut self, name: String, file: RecordFile, is_file: bool) {
        FileError::about_file(&name, &file).into_iter().for_each(|warning| self.cx.notify(warning));
        match file.count() {
            1 => self.open_only_game(name, file),
            _ => self.overlay = Some(Overlay::Picker(Picker { name, file, is_file })),
        }
    }

    pub(super) fn open_only_game(&mut self, name: String, file: RecordFile) {
        match file.open(0) {
            Ok(opened) => {
                let warnings = FileError::about_game(&name, &opened);
                warnings.into_iter().for_each(|warning| self.cx.notify(warning));
                self.cx.send(Route::Study(opened.record.into(), Some(name)));
            }
            Err(fault) => self.cx.notify(FileError::broken(&name, fault)),
        }
    }

    pub(super) fn paste(&mut self, pasted: &str) {
        // A record may be large, or mention a room in a comment.
        if let Some(link) =
            Some(pasted).filter(|text| !text.contains("(;")).and_then(fourfive_protocol::Link::find)
        {
            return self.cx.enter(link);
        } else if let Some(query) = crate::link::find(pasted) {
            return self.follow_link(query);
        }
        let is_for_blocks = matches!(
            self.router.place(),
            Place::Blocks | Place::BlocksExercise | Place::Replay | Place::Modes | Place::Trainers
        );
        match pasted.parse::<Fumen>() {
            // A record may be large, or mention a fumen in a comment.
            _ if !is_for_blocks && pasted.contains("(;") => {}
            Err(FumenError::NotAFumen | FumenError::TooLarge) if !is_for_blocks => {}
            Ok(fumen) if self.router.top_mut().input(Input::Pasted(&fumen), &mut self.cx) => return,
            Ok(fumen) => return self.cx.send(Route::Fumen(fumen)),
            Err(fault) => return self.cx.notify(fault),
        }
        let (name, mut overrides) = (tr!(self.cx.text, "pasted-text"), Overrides::roomy());
        overrides.likely = self.router.top().manner().board.or(overrides.likely);
        match RecordFile::from_text(pasted, &overrides) {
            Ok(file) => self.offer_games(name, file, false),
            Err(fault) => self.cx.notify(FileError::broken(&name, fault)),
        }
    }
}
