//! Getting records into the study board and out of it: files, the clipboard and the history.

use std::path::{Path, PathBuf};

use eframe::egui::{Event, Key, Modifiers, ViewportCommand};
use fourfive_blocks::{Fumen, FumenError, Mode, Seat};
use fourfive_gomoku::{Contest, NodeId, Overrides, Record, RecordFile, Side};
use fourfive_store::{
    FileError, Format, REPLAY_EXTENSION, is_replay, read_record_file, spare_collection,
    write_record,
};
use fourfive_text::{Describe, tr};

use super::errands::Wanted;
use super::{App, Screen};
use crate::command::{Command, Purpose};
use crate::dialog::Dialog;
use crate::file_chooser::{FileQuery, has_extension, safe_file_name};
use crate::notices::Sentence;
use crate::picture;
use crate::study::{self, Picker};

const EXTENSIONS: &[&str] = &["sgf", "psq", "lib", "txt", "rec", REPLAY_EXTENSION];

/// A record on its way to a file.
pub(super) struct Export {
    record: Record,
    node: NodeId,
    format: Format,
    /// The study board's revision, if the record is the one on it.
    revision: Option<u64>,
}

impl App {
    pub(super) fn choose_record(&mut self) {
        let query = FileQuery {
            title: tr!(self.text, "record-title"),
            extensions: EXTENSIONS.to_vec(),
            new_name: None,
        };
        self.choose_file(query, Wanted::Record);
    }

    pub(super) fn read_record(&mut self, path: PathBuf) {
        let mut overrides = Overrides::roomy();
        overrides.country = self.text.language().country();
        self.errands.run_latest(move || {
            let file = (!is_replay(&path)).then(|| read_record_file(&path, &overrides));
            move |app: &mut Self| match file {
                Some(file) => app.offer_games(path.display().to_string(), file),
                None => app.open_replay(path),
            }
        });
    }

    /// Whatever is wrong with the file, the open game stays as it was.
    pub(super) fn offer_games(&mut self, name: String, file: Result<RecordFile, FileError>) {
        if let Ok(path) = Path::new(&name).canonicalize() {
            self.last_folder = path.parent().map(PathBuf::from);
        }
        let warnings = file.iter().flat_map(|file| FileError::about_file(&name, file));
        warnings.for_each(|warning| self.notify(warning));
        match file {
            Ok(file) if file.count() > 1 => self.picker = Some(Picker { name, file }),
            Ok(file) => self.open_only_game(name, file),
            Err(fault) => self.notify(fault),
        }
    }

    pub(super) fn pick_game(&mut self, index: Option<usize>) {
        if let Some((Picker { name, file }, index)) = self.picker.take().zip(index) {
            // Not the file's own name: saving under that would lose its other games.
            self.open_only_game(format!("{name} #{}", index + 1), file.select(index));
        }
    }

    fn open_only_game(&mut self, name: String, file: RecordFile) {
        match file.open(0) {
            Ok(opened) => {
                FileError::about_game(&name, &opened)
                    .into_iter()
                    .for_each(|warning| self.notify(warning));
                self.study(opened.record, Some(name));
            }
            Err(fault) => self.notify(FileError::broken(&name, fault)),
        }
    }

    /// Puts `record` on the study board, after asking if that would lose changes.
    pub(super) fn study(&mut self, record: Record, name: Option<String>) {
        self.unless_study_is_lost(Command::ReplaceStudy(record.into(), name));
    }

    pub(super) fn unless_study_is_lost(&mut self, command: Command) {
        if self.study.as_ref().is_some_and(study::Controller::has_unsaved_changes) {
            self.dialog = Some(Dialog::confirm(&self.text, "confirm-discard", command).for_good());
        } else {
            self.apply(command);
        }
    }

    pub(super) fn replace_study(&mut self, record: Record, name: Option<String>) {
        self.study = Some(study::Controller::new(record, name).following(self.study.as_ref()));
        self.show(Screen::Study);
    }

    pub(super) fn new_study(&mut self) {
        let start = self.settings.gomoku.terms().start;
        self.study(Record::new(start.rule(), start.size()), None);
    }

    pub(super) fn play_on(&mut self, is_against_computer: bool) {
        let Some(study) = &self.study else { return };
        let names =
            Side::BOTH.map(|side| study.record().player(side).unwrap_or_default().to_owned());
        let mut contest = Contest::continuing(study.game(), names);
        if is_against_computer {
            let seat = contest.actor().opponent();
            Self::seat_computer(&mut contest, seat, self.settings.gomoku.computer_level());
        }
        self.open_gomoku(contest, true);
    }

    pub(super) fn use_contest(&mut self, contest: &Contest, purpose: Purpose) {
        let record = Record::of_contest(contest);
        match purpose {
            Purpose::Open | Purpose::Compare => self.study(record, None),
            Purpose::Review => self.open_review(crate::review::Subject::of_contest(contest)),
            Purpose::Export => self.export(Export {
                node: record.end(),
                record,
                format: Format::Sgf,
                revision: None,
            }),
        }
    }

    pub(super) fn save_study(&mut self, format: Format) {
        let Some(study) = &self.study else { return };
        self.export(Export {
            record: study.record().clone(),
            node: study.node(),
            format,
            revision: Some(study.revision()),
        });
    }

    fn export(&mut self, export: Export) {
        let players = self.text.pairing(Side::BOTH.map(|side| export.record.player(side)));
        let extension = export.format.extension();
        let source = self
            .study
            .as_ref()
            .filter(|_| export.revision.is_some())
            .and_then(study::Controller::name);
        let stem =
            match source.map(Path::new).filter(|path| path.is_file()).and_then(Path::file_stem) {
                Some(stem) => stem.to_string_lossy().into_owned(),
                None => safe_file_name(&players.unwrap_or_else(|| tr!(self.text, "gomoku"))),
            };
        let name = format!("{stem}.{extension}");
        let query = FileQuery {
            title: tr!(self.text, "save-title"),
            extensions: vec![extension],
            new_name: Some(name),
        };
        self.choose_file(query, Wanted::Destination(export.into()));
    }

    /// The extension that the player typed outranks the format that they first asked for.
    pub(super) fn write(
        &mut self,
        path: PathBuf,
        Export { record, node, format, revision }: Export,
    ) {
        self.errands.run(move || {
            let format = Format::of(&path).unwrap_or(format);
            let written =
                spare_collection(&path).and_then(|()| write_record(&path, format, &record, node));
            move |app: &mut Self| {
                if let Err(fault) = written {
                    return app.notify(fault);
                }
                let name = path.display().to_string();
                app.notices.confirm(tr!(app.text, "saved-to", file = &name), app.now);
                // Only SGF holds everything.
                if let Some((study, revision)) =
                    app.study.as_mut().zip(revision).filter(|_| format == Format::Sgf)
                {
                    study.mark_saved(revision, name);
                }
            }
        });
    }

    pub(super) fn copy_moves(&mut self) {
        let list = match (self.screen, &self.study, self.games.gomoku()) {
            (Screen::Study, Some(study), _) => study.record().to_move_list(study.node()),
            (Screen::Gomoku, _, Some(controller)) => {
                let record = Record::of_contest(controller.contest());
                record.to_move_list(record.end())
            }
            _ => return,
        };
        match list {
            Ok(list) => {
                self.ctx.copy_text(list);
                self.notices.confirm(tr!(self.text, "moves-copied"), self.now);
            }
            Err(fault) => self.notify(Sentence(tr!(
                self.text,
                "cannot-copy",
                cause = fault.describe(&self.text)
            ))),
        }
    }

    /// Dropped files, the clipboard, and the shortcuts for opening and saving.
    pub(super) fn take_desktop_input(&mut self) {
        if self.is_covered() {
            return;
        }
        if let Some(path) = self
            .ctx
            .input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            match has_extension(&path, picture::EXTENSIONS)
                && (self.screen == Screen::Blocks || self.in_settings)
            {
                true => self.load_background(path),
                false => self.read_record(path),
            }
        }
        let shortcut = |key| self.ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        let (opens, saves) = (shortcut(Key::O), shortcut(Key::S));
        // Ctrl is a key of the game, so only Practice, where nothing is at stake, takes a paste.
        let is_playing = self.screen == Screen::Blocks;
        if self.in_settings
            || is_playing && self.games.blocks().is_some_and(|open| open.mode() != Mode::Practice)
        {
            return;
        } else if opens && !is_playing {
            self.choose_record();
        } else if saves && self.screen == Screen::Replay {
            self.apply(Command::SaveReplay);
        } else if saves && self.screen == Screen::Study {
            self.save_study(Format::Sgf);
        } else if let Some(controller) =
            self.games.gomoku().filter(|_| saves && self.screen == Screen::Gomoku)
        {
            self.use_contest(&controller.contest().clone(), Purpose::Export);
        }
        let is_clipboard = |event: &&Event| matches!(event, Event::Copy | Event::Paste(_));
        match self.ctx.input(|input| input.events.iter().find(is_clipboard).cloned()) {
            _ if self.ctx.text_edit_focused() => {}
            Some(Event::Paste(pasted)) => self.paste(&pasted),
            Some(_) if self.screen == Screen::Replay => self.copy_board(Seat::One),
            Some(_) => self.copy_moves(),
            None => {}
        }
    }

    fn paste(&mut self, pasted: &str) {
        let is_for_blocks =
            matches!(self.screen, Screen::Blocks | Screen::Replay | Screen::Categories);
        match pasted.parse::<Fumen>() {
            // A record may be large, or mention a fumen in a comment.
            _ if !is_for_blocks && pasted.contains("(;") => {}
            Err(FumenError::NotAFumen | FumenError::TooLarge) if !is_for_blocks => {}
            Ok(fumen) => return self.open_fumen(fumen),
            Err(fault) => return self.notify(fault),
        }
        let name = tr!(self.text, "pasted-text");
        let shown = match self.screen {
            Screen::Study => self.study.as_ref().map(study::Controller::game),
            Screen::Gomoku => self.games.gomoku().map(|controller| controller.contest().game()),
            _ => None,
        };
        let mut overrides = Overrides::roomy();
        overrides.likely =
            shown.map(|game| (game.position().rule(), game.position().size())).or(overrides.likely);
        let file = RecordFile::from_text(pasted, &overrides)
            .map_err(|fault| FileError::broken(&name, fault));
        self.offer_games(name, file);
    }

    /// The window's own close button asks nothing, unless the study board would lose changes.
    pub(super) fn guard_closing(&mut self) {
        if self.ctx.input(|input| input.viewport().close_requested()) && self.would_lose_study() {
            self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.apply(Command::Quit);
        }
    }
}
