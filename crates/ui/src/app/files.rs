//! The player's own files on their way in and out, and pasted text, which is read like one.

use std::path::{Path, PathBuf};

use egui::TextureOptions;
use fourfive_blocks::{Agent, Fumen, FumenError};
use fourfive_gomoku::{Overrides, RecordFile, Side};
use fourfive_jobs::{Program, Runner};
use fourfive_store::{
    BACKUP_EXTENSION, FileAnswer, FileError, FileJob, Format, REPLAY_EXTENSION, RULES_EXTENSION,
    Seating, Settings, has_extension, local_date,
};
use fourfive_text::{Describe, Text, tr};

use super::App;
use super::overlay::{Consent, Overlay};
use super::picker::Picker;
use crate::context::{Context, Sentence};
use crate::host::{FileQuery, PICTURE_EXTENSIONS, Picture};
use crate::route::{Command, Export, Place, Route, Wanted};
use crate::screen::Input;
use crate::ticket::{Client, Stub, Ticket};

const EXTENSIONS: &[&str] = &["sgf", "psq", "lib", "txt", "rec", REPLAY_EXTENSION, RULES_EXTENSION];
const LONGEST_STEM: usize = 60;

type Outcome = Result<FileAnswer, FileError>;

pub(super) struct Files {
    disk: Client<FileJob, Outcome>,
    pictures: Client<PathBuf, Picture>,
    chooser: Client<FileQuery, Option<PathBuf>>,
    last_used: Option<PathBuf>,
    choosing: Option<(Ticket<Option<PathBuf>>, Wanted)>,
    /// Opening another file drops it.
    reading: Option<(Ticket<Outcome>, PathBuf)>,
    writing: Vec<(Ticket<Outcome>, PathBuf, Option<Stub<String>>)>,
    /// With the picture that the settings named when it was asked for.
    loading: Option<(Ticket<Picture>, PathBuf, String)>,
}

impl Files {
    pub(super) fn new(
        disk: Box<dyn Runner<FileJob, Outcome>>,
        pictures: Box<dyn Runner<PathBuf, Picture>>,
        chooser: Box<dyn Runner<FileQuery, Option<PathBuf>>>,
        settings: &Settings,
    ) -> Self {
        let (disk, pictures, chooser) =
            (Client::new(disk), Client::new(pictures), Client::new(chooser));
        let (last_used, choosing, reading, writing, loading) = Default::default();
        let mut files =
            Self { disk, pictures, chooser, last_used, choosing, reading, writing, loading };
        if !settings.blocks.background.is_empty() {
            files.load_picture(settings.blocks.background.clone().into(), settings);
        }
        files
    }

    pub(super) fn is_choosing(&self) -> bool {
        self.choosing.is_some()
    }

    pub(super) fn note_use(&mut self, file: &Path) {
        self.last_used = Some(file.to_owned());
    }

    pub(super) fn choose(&mut self, wanted: Wanted, cx: &Context) {
        let text = &cx.text;
        if self.is_choosing() {
            return;
        }
        let (title, extensions, stem) = match &wanted {
            Wanted::Game => ("record-title", EXTENSIONS.to_vec(), None),
            Wanted::Picture => ("background-title", PICTURE_EXTENSIONS.to_vec(), None),
            Wanted::Backup => ("backup", vec![BACKUP_EXTENSION], None),
            Wanted::BackupDestination => {
                let stem = format!("backup-{}", local_date((cx.calendar)()));
                ("backup", vec![BACKUP_EXTENSION], Some(stem))
            }
            &Wanted::TextDestination { stem, extension, .. } => {
                ("club-save-title", vec![extension], Some(stem.into()))
            }
            Wanted::RulesDestination(own) => {
                ("rules", vec![RULES_EXTENSION], Some(safe_file_name(&own.name)))
            }
            Wanted::Engine(_) => ("engine-title", Vec::new(), None),
            Wanted::Bot(_) => ("bot-title", Vec::new(), None),
            Wanted::RecordDestination(export) => {
                ("save-title", vec![export.format.extension()], Some(stem_for(export, text)))
            }
            Wanted::ReplayDestination(game) => {
                let stem = game.state().setup().mode.name().to_owned();
                ("replay-title", vec![REPLAY_EXTENSION], Some(stem))
            }
        };
        let new_name = stem.map(|stem| format!("{stem}.{}", extensions[0]));
        let beside = self.last_used.clone();
        let query = FileQuery { title: tr!(text, title), extensions, new_name, beside };
        self.choosing = Some((self.chooser.start(query), wanted));
    }

    pub(super) fn open(&mut self, path: PathBuf, text: &Text) {
        self.note_use(&path);
        let overrides = Overrides { country: text.language().country(), ..Overrides::roomy() };
        self.reading = Some((self.disk.start(FileJob::Open(path.clone(), overrides)), path));
    }

    pub(super) fn restore(&mut self, path: PathBuf) {
        self.writing.push((self.disk.start(FileJob::Restore(path.clone())), path, None));
    }

    pub(super) fn load_picture(&mut self, path: PathBuf, settings: &Settings) {
        let ticket = self.pictures.start(path.clone());
        self.loading = Some((ticket, path, settings.blocks.background.clone()));
    }

    pub(super) fn write_record(&mut self, path: PathBuf, export: Export) {
        let Export { record, node, format, saved, .. } = export;
        // The extension that the player typed outranks the format that they first asked for.
        let format = Format::of(&path).unwrap_or(format);
        let job = FileJob::WriteRecord { path: path.clone(), format, record: record.into(), node };
        // Only SGF holds everything.
        self.writing.push((self.disk.start(job), path, saved.filter(|_| format == Format::Sgf)));
    }

    fn write_text(&mut self, path: PathBuf, text: String) {
        self.writing.push((
            self.disk.start(FileJob::WriteText { path: path.clone(), text }),
            path,
            None,
        ));
    }

    fn use_choice(&mut self, path: PathBuf, wanted: Wanted, cx: &mut Context) {
        let settings = &mut cx.settings;
        self.note_use(&path);
        let command = path.to_string_lossy().into_owned();
        match wanted {
            Wanted::Game => self.open(path, &cx.text),
            Wanted::Picture => self.load_picture(path, settings),
            Wanted::Backup => self.restore(path),
            Wanted::BackupDestination => {
                let job = FileJob::BackUp(path.clone(), settings.clone().into());
                self.writing.push((self.disk.start(job), path, None));
            }
            Wanted::TextDestination { text, .. } => self.write_text(path, text),
            Wanted::RulesDestination(own) => self.write_text(path, own.to_file()),
            Wanted::Engine(seat) => {
                let program = Program(command);
                settings.gomoku.add_engine(program.clone());
                if let Some(seat) = seat {
                    settings.gomoku.seat(seat, Seating::outside(program));
                }
            }
            Wanted::Bot(seat) => {
                settings.blocks.outside_bot = command;
                seat.into_iter().for_each(|seat| settings.blocks.seat(seat, Agent::Outside));
            }
            Wanted::RecordDestination(export) => self.write_record(path, *export),
            Wanted::ReplayDestination(game) => {
                let job = FileJob::WriteReplay { path: path.clone(), game };
                self.writing.push((self.disk.start(job), path, None));
            }
        }
    }

    /// Acts on what has been chosen, written and loaded, and returns a file that has been read.
    fn collect(&mut self, cx: &mut Context) -> Option<(String, Outcome)> {
        self.chooser.collect();
        if let Some(choice) = self.choosing.as_ref().and_then(|(ticket, _)| ticket.take())
            && let Some((path, (_, wanted))) = choice.zip(self.choosing.take())
        {
            self.use_choice(path, wanted, cx);
        }
        self.disk.collect();
        self.writing.retain(|(ticket, path, saved)| {
            let name = path.display().to_string();
            match ticket.take() {
                None => return true,
                Some(Err(fault)) => cx.notify(fault),
                Some(Ok(FileAnswer::Restored(restored))) => {
                    restored.merge_settings(&mut cx.settings);
                    cx.storage.note_change();
                    match restored.unreadable {
                        0 => cx.notices.confirm(restored.describe(&cx.text), cx.now),
                        _ => cx.notify(restored),
                    }
                }
                Some(Ok(_)) => {
                    cx.notices.confirm(tr!(cx.text, "saved-to", file = &name), cx.now);
                    saved.iter().for_each(|saved| saved.answer(name.clone()));
                }
            }
            false
        });
        self.collect_picture(cx);
        self.chooser.sweep();
        self.disk.sweep();
        let outcome = self.reading.as_ref()?.0.take()?;
        Some((self.reading.take()?.1.display().to_string(), outcome))
    }

    fn collect_picture(&mut self, cx: &mut Context) {
        self.pictures.sweep();
        self.pictures.collect();
        let Some(picture) = self.loading.as_ref().and_then(|(ticket, ..)| ticket.take()) else {
            return;
        };
        let Some((_, path, asked_under)) = self.loading.take() else { return };
        match picture {
            // The player has chosen another picture, or none, in the meantime.
            _ if cx.settings.blocks.background != asked_under => {}
            Err(fault) => cx.notify(Sentence(fault.describe(&cx.text))),
            Ok(image) => {
                let texture = cx.egui.load_texture("background", image, TextureOptions::LINEAR);
                // Only a picture that has loaded replaces the one in the settings.
                cx.settings.blocks.background = path.to_string_lossy().into_owned();
                cx.around.background = Some(texture);
            }
        }
    }
}

impl App {
    /// Whatever is wrong with a file, the open game stays as it was.
    pub(super) fn collect_files(&mut self) {
        match self.files.collect(&mut self.cx) {
            Some((name, Ok(FileAnswer::Records(file)))) => self.offer_games(name, file),
            Some((_, Ok(FileAnswer::Replay(game)))) => self.cx.send(Command::watch(*game)),
            Some((_, Ok(FileAnswer::Rules(given)))) => self.cx.send(Route::Rules(Some(given))),
            Some((_, Err(fault))) => self.cx.notify(fault),
            Some((name, Ok(FileAnswer::Backup))) => {
                self.ask("confirm-restore", Consent::Restore(name.into()))
            }
            Some((_, Ok(FileAnswer::Written | FileAnswer::Restored(_)))) | None => {}
        }
    }

    pub(super) fn offer_games(&mut self, name: String, file: RecordFile) {
        FileError::about_file(&name, &file).into_iter().for_each(|warning| self.cx.notify(warning));
        match file.count() {
            1 => self.open_only_game(name, file),
            _ => self.overlay = Some(Overlay::Picker(Picker { name, file })),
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
            Ok(file) => self.offer_games(name, file),
            Err(fault) => self.cx.notify(FileError::broken(&name, fault)),
        }
    }
}

/// That of the file that the record came from, or else the players' names.
fn stem_for(export: &Export, text: &Text) -> String {
    let source =
        export.source.as_deref().map(Path::new).filter(|path| has_extension(path, EXTENSIONS));
    match source.and_then(Path::file_stem) {
        Some(stem) => stem.to_string_lossy().into_owned(),
        None => {
            let players = text.pairing(Side::BOTH.map(|side| export.record.player(side)));
            safe_file_name(&players.unwrap_or_else(|| tr!(text, "gomoku")))
        }
    }
}

/// A player's text as the stem of a file name that every system takes, and that leads nowhere else.
fn safe_file_name(text: &str) -> String {
    let is_unsafe = |mark: char| mark.is_control() || r#"/\:*?"<>|."#.contains(mark);
    text.chars().take(LONGEST_STEM).map(|mark| if is_unsafe(mark) { '_' } else { mark }).collect()
}

#[test]
fn a_name_cannot_climb_out_of_its_folder() {
    assert_eq!(safe_file_name("../a\\b – <誠>\n"), "___a_b – _誠__");
}
