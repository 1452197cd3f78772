//! Slow jobs, each run on a thread of its own so that the window never stalls.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use eframe::egui::{self, TextureOptions};
use fourfive_gomoku::Seat;
use fourfive_text::tr;

use super::App;
use super::records::Export;
use crate::file_chooser::{Choice, FileChooser, FileQuery};
use crate::picture;

/// With no file dialog to be had, the system answers as if it had been cancelled. Only the speed
/// of the answer tells the two apart.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

/// What an errand leaves to be done on the drawing thread.
type Sequel = Box<dyn FnOnce(&mut App) + Send>;

/// What the file being chosen is for.
pub(super) enum Wanted {
    Picture,
    Record,
    /// An outside engine, and the seat that it is for.
    Engine(Option<Seat>),
    Bot(Option<fourfive_blocks::Seat>),
    Destination(Box<Export>),
    ReplayDestination(Box<fourfive_blocks::Game>),
}

pub(super) struct Errands {
    ctx: egui::Context,
    sender: Sender<Sequel>,
    sequels: Receiver<Sequel>,
    running: Vec<JoinHandle<()>>,
    /// Counts the calls of `run_latest`.
    latest: u64,
}

impl Errands {
    pub(super) fn new(ctx: &egui::Context) -> Self {
        let (sender, sequels) = mpsc::channel();
        Self { ctx: ctx.clone(), sender, sequels, running: Vec::new(), latest: 0 }
    }

    /// Runs `job` elsewhere, and then here what it returns. Quitting waits for it.
    pub(super) fn run<S: FnOnce(&mut App) + Send + 'static>(
        &mut self,
        job: impl FnOnce() -> S + Send + 'static,
    ) {
        self.running.retain(|thread| !thread.is_finished());
        self.running.push(self.spawn(job));
    }

    /// The same for a job that only reads, whose answer is dropped if another has been begun since.
    pub(super) fn run_latest<S: FnOnce(&mut App) + Send + 'static>(
        &mut self,
        job: impl FnOnce() -> S + Send + 'static,
    ) {
        self.latest += 1;
        let ticket = self.latest;
        self.run_detached(move || {
            let sequel = job();
            move |app: &mut App| {
                if app.errands.latest == ticket {
                    sequel(app);
                }
            }
        });
    }

    /// The same for a job that may never end, such as a dialog. Only tests wait for it.
    fn run_detached<S: FnOnce(&mut App) + Send + 'static>(
        &mut self,
        job: impl FnOnce() -> S + Send + 'static,
    ) {
        let thread = self.spawn(job);
        self.running.extend(cfg!(test).then_some(thread));
    }

    fn spawn<S: FnOnce(&mut App) + Send + 'static>(
        &self,
        job: impl FnOnce() -> S + Send + 'static,
    ) -> JoinHandle<()> {
        let (ctx, sender) = (self.ctx.clone(), self.sender.clone());
        thread::spawn(move || {
            sender.send(Box::new(job())).ok();
            ctx.request_repaint();
        })
    }

    pub(super) fn wait(&mut self) {
        self.running.drain(..).for_each(|thread| drop(thread.join()));
    }
}

impl App {
    pub(super) fn collect_errands(&mut self) {
        while let Ok(sequel) = self.errands.sequels.try_recv() {
            sequel(self);
        }
    }

    pub(super) fn choose_picture(&mut self) {
        self.games.pause_blocks();
        let title = tr!(self.text, "background-title");
        self.choose_file(
            FileQuery { title, extensions: picture::EXTENSIONS.to_vec(), new_name: None },
            Wanted::Picture,
        );
    }

    pub(super) fn load_background(&mut self, file: PathBuf) {
        let asked_under = self.settings.blocks.background.clone();
        self.errands.run_detached(move || {
            let picture = picture::load(&file);
            move |app: &mut Self| match picture {
                // The player has chosen another picture, or none, in the meantime.
                _ if app.settings.blocks.background != asked_under => {}
                Err(error) => app.notify(error),
                Ok(image) => {
                    app.background =
                        Some(app.ctx.load_texture("background", image, TextureOptions::LINEAR));
                    // Only a picture that has loaded replaces the one in the settings.
                    app.settings.blocks.background = file.to_string_lossy().into_owned();
                    app.has_unsaved_settings |= app.settings.blocks.background != asked_under;
                }
            }
        });
    }

    /// Asks through the system's dialog or, failing that, our own.
    pub(super) fn choose_file(&mut self, query: FileQuery, wanted: Wanted) {
        if self.wanted_file.is_some() {
            return;
        }
        self.wanted_file = Some(wanted);
        let folder = self.last_folder.clone();
        self.errands.run_detached(move || {
            let asked = Instant::now();
            // Tests must not open a dialog on the desktop of whoever runs them.
            let file = (!cfg!(test)).then(|| system_dialog(&query, folder.as_deref())).flatten();
            let has_no_dialog = file.is_none() && (cfg!(test) || asked.elapsed() < QUICKEST_CANCEL);
            move |app: &mut Self| match has_no_dialog {
                true => app.chooser = Some(FileChooser::new(query, folder)),
                false => app.file_chosen(file.map_or(Choice::Cancelled, Choice::File)),
            }
        });
    }

    pub(super) fn show_chooser(&mut self) {
        if let Some(choice) =
            self.chooser.as_mut().and_then(|chooser| chooser.show(&self.ctx, &self.text))
        {
            self.file_chosen(choice);
        }
    }

    fn file_chosen(&mut self, choice: Choice) {
        self.chooser = None;
        self.ctx.request_repaint();
        let (Some(wanted), Choice::File(file)) = (self.wanted_file.take(), choice) else { return };
        self.last_folder = file.parent().filter(|folder| folder.is_dir()).map(PathBuf::from);
        match wanted {
            Wanted::Picture => self.load_background(file),
            Wanted::Record => self.read_record(file),
            Wanted::Engine(seat) => self.add_engine(file, seat),
            Wanted::Bot(seat) => self.add_bot(&file, seat),
            Wanted::ReplayDestination(game) => self.write_replay(file, *game),
            Wanted::Destination(export) => self.write(file, *export),
        }
    }
}

fn system_dialog(query: &FileQuery, folder: Option<&Path>) -> Option<PathBuf> {
    let mut dialog = rfd::FileDialog::new().set_title(&query.title);
    if !query.extensions.is_empty() {
        dialog = dialog.add_filter(&query.title, &query.extensions);
    }
    let dialog = folder.into_iter().fold(dialog, rfd::FileDialog::set_directory);
    match &query.new_name {
        Some(name) => dialog.set_file_name(name).save_file(),
        None => dialog.pick_file(),
    }
}
