//! The player's own files on their way in and out.

use std::path::{Path, PathBuf};

use egui::TextureOptions;
use fourfive_blocks::Agent;
use fourfive_gomoku::{Overrides, Record, Rule};
use fourfive_jobs::{Program, Runner};
use fourfive_library::EXTENSIONS;
use fourfive_store::{
    BACKUP_EXTENSION, FileAnswer, FileError, FileJob, Format, REPLAY_EXTENSION, RULES_EXTENSION,
    Seating, Settings, local_date,
};
use fourfive_text::{Describe, Text, tr};

use super::file_names::{safe_file_name, stem_for};
use crate::context::{Context, Sentence};
use crate::host::{FileQuery, PICTURE_EXTENSIONS, Picture};
use crate::route::{Export, Wanted};
use crate::ticket::{Client, Stub, Ticket};

/// What the app must act on.
pub(super) enum Arrival {
    /// A file of that name has been read.
    Read(String, Outcome),
    /// With the rule for games that name none.
    ToImport(PathBuf, Option<Rule>),
}

pub(super) fn overrides(text: &Text) -> Overrides {
    Overrides { country: text.language().country(), ..Overrides::roomy() }
}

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
    merging: Option<(Ticket<Outcome>, Stub<Box<Record>>)>,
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
        let (last_used, choosing, reading, writing, merging, loading) = Default::default();
        let mut files = Self {
            disk,
            pictures,
            chooser,
            last_used,
            choosing,
            reading,
            writing,
            merging,
            loading,
        };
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
            Wanted::Game => {
                ("record-title", [EXTENSIONS, &[REPLAY_EXTENSION, RULES_EXTENSION]].concat(), None)
            }
            Wanted::Merge(..) => ("merge-title", EXTENSIONS.to_vec(), None),
            Wanted::Import { .. } => ("import-title", EXTENSIONS.to_vec(), None),
            Wanted::Picture => ("background-title", PICTURE_EXTENSIONS.to_vec(), None),
            Wanted::Backup => ("backup", vec![BACKUP_EXTENSION], None),
            Wanted::BackupDestination => {
                let stem = format!("backup-{}", local_date((cx.calendar)()));
                ("backup", vec![BACKUP_EXTENSION], Some(stem))
            }
            Wanted::Destination { title, stem, extension, .. } => {
                (*title, vec![*extension], Some(stem.clone()))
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
        let is_folder = matches!(wanted, Wanted::Import { is_folder: true, .. });
        let query = FileQuery { title: tr!(text, title), extensions, is_folder, new_name, beside };
        self.choosing = Some((self.chooser.start(query), wanted));
    }

    pub(super) fn open(&mut self, path: PathBuf, text: &Text) {
        self.note_use(&path);
        self.reading = Some((self.disk.start(FileJob::Open(path.clone(), overrides(text))), path));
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
        // A library says so itself, if it cannot hold everything.
        self.writing.push((
            self.disk.start(job),
            path,
            saved.filter(|_| matches!(format, Format::Sgf | Format::RenLib)),
        ));
    }

    fn write(&mut self, path: PathBuf, bytes: Vec<u8>) {
        self.writing.push((
            self.disk.start(FileJob::Write { path: path.clone(), bytes }),
            path,
            None,
        ));
    }

    fn use_choice(&mut self, path: PathBuf, wanted: Wanted, cx: &mut Context) -> Option<Arrival> {
        let settings = &mut cx.settings;
        self.note_use(&path);
        let command = path.to_string_lossy().into_owned();
        match wanted {
            Wanted::Game => self.open(path, &cx.text),
            Wanted::Import { assumed, .. } => return Some(Arrival::ToImport(path, assumed)),
            Wanted::Merge(record, merged) => {
                // A library names no rule, and is taken to be for the board that it is merged into.
                let likely = Some((record.rule, record.size()));
                let overrides =
                    Overrides { fallback_rule: Some(record.rule), likely, ..overrides(&cx.text) };
                self.merging =
                    Some((self.disk.start(FileJob::Merge(path, overrides, record)), merged));
            }
            Wanted::Picture => self.load_picture(path, settings),
            Wanted::Backup => self.restore(path),
            Wanted::BackupDestination => {
                let job = FileJob::BackUp(path.clone(), settings.clone().into());
                self.writing.push((self.disk.start(job), path, None));
            }
            Wanted::Destination { bytes, .. } => self.write(path, bytes),
            Wanted::RulesDestination(own) => self.write(path, own.to_file().into_bytes()),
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
        None
    }

    /// Acts on what has been chosen, written and loaded, as far as it can by itself.
    pub(super) fn collect(&mut self, cx: &mut Context) -> Option<Arrival> {
        self.chooser.collect();
        if let Some(choice) = self.choosing.as_ref().and_then(|(ticket, _)| ticket.take())
            && let Some((path, (_, wanted))) = choice.zip(self.choosing.take())
            && let Some(arrival) = self.use_choice(path, wanted, cx)
        {
            return Some(arrival);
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
                Some(Ok(FileAnswer::WrittenWithout(causes))) if !causes.is_empty() => causes
                    .into_iter()
                    .for_each(|cause| cx.notify(FileError { name: name.clone(), cause })),
                Some(Ok(_)) => {
                    cx.notices.confirm(tr!(cx.text, "saved-to", file = &name), cx.now);
                    saved.iter().for_each(|saved| saved.answer(name.clone()));
                }
            }
            false
        });
        self.collect_merge(cx);
        self.collect_picture(cx);
        self.chooser.sweep();
        self.disk.sweep();
        let outcome = self.reading.as_ref()?.0.take()?;
        Some(Arrival::Read(self.reading.take()?.1.display().to_string(), outcome))
    }

    fn collect_merge(&mut self, cx: &mut Context) {
        let Some(outcome) = self.merging.as_ref().and_then(|(ticket, _)| ticket.take()) else {
            return;
        };
        match (outcome, self.merging.take()) {
            (Ok(FileAnswer::Merged(record, faults)), Some((_, merged))) => {
                faults.into_iter().for_each(|fault| cx.notify(fault));
                cx.notices.confirm(tr!(cx.text, "merge-done"), cx.now);
                merged.answer(record);
            }
            (outcome, _) => outcome.err().into_iter().for_each(|fault| cx.notify(fault)),
        }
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
