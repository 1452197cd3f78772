//! Slow jobs, each run on a thread of its own so that the window never stalls.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use eframe::egui::{self, ColorImage, TextureOptions};
use fourfive_text::tr;

use super::App;
use crate::file_chooser::{Choice, FileChooser, FileQuery};
use crate::picture::{self, PictureError};

/// With no file dialog to be had, the system answers as if it had been cancelled. Only the speed
/// of the answer tells the two apart.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

enum Outcome {
    Chosen(Choice),
    NoSystemDialog(FileQuery),
    Picture(PathBuf, Result<ColorImage, PictureError>),
}

pub(super) struct Errands {
    ctx: egui::Context,
    sender: Sender<Outcome>,
    outcomes: Receiver<Outcome>,
    latest: Option<JoinHandle<()>>,
    is_choosing_file: bool,
    /// The picture asked for last. An answer about any other is out of date.
    wanted_picture: PathBuf,
}

impl Errands {
    pub(super) fn new(ctx: &egui::Context) -> Self {
        let (sender, outcomes) = mpsc::channel();
        Self {
            ctx: ctx.clone(),
            sender,
            outcomes,
            latest: None,
            is_choosing_file: false,
            wanted_picture: PathBuf::new(),
        }
    }

    /// Whether the system's file dialog is open.
    pub(super) fn is_choosing_file(&self) -> bool {
        self.is_choosing_file
    }

    pub(super) fn load_background(&mut self, file: impl Into<PathBuf>) {
        let file = file.into();
        self.wanted_picture.clone_from(&file);
        if !file.as_os_str().is_empty() {
            self.spawn(move || {
                let picture = picture::load(&file);
                Outcome::Picture(file, picture)
            });
        }
    }

    fn choose_file(&mut self, query: FileQuery) {
        if std::mem::replace(&mut self.is_choosing_file, true) {
            return;
        }
        self.spawn(move || {
            let asked = Instant::now();
            let dialog = rfd::FileDialog::new()
                .set_title(&query.title)
                .add_filter(&query.title, query.extensions);
            // Tests must not open a dialog on the desktop of whoever runs them.
            match (!cfg!(test)).then(|| dialog.pick_file()).flatten() {
                Some(file) => Outcome::Chosen(Choice::File(file)),
                None if cfg!(test) || asked.elapsed() < QUICKEST_CANCEL => {
                    Outcome::NoSystemDialog(query)
                }
                None => Outcome::Chosen(Choice::Cancelled),
            }
        });
    }

    fn spawn(&mut self, job: impl FnOnce() -> Outcome + Send + 'static) {
        let (ctx, sender) = (self.ctx.clone(), self.sender.clone());
        self.latest = Some(thread::spawn(move || {
            sender.send(job()).ok();
            ctx.request_repaint();
        }));
    }

    #[cfg(test)]
    pub(super) fn wait(&mut self) {
        self.latest.take().map(JoinHandle::join);
    }
}

impl App {
    pub(super) fn choose_picture(&mut self) {
        self.games.pause_blocks();
        let title = tr!(self.text, "background-title");
        self.errands.choose_file(FileQuery { title, extensions: picture::EXTENSIONS });
    }

    pub(super) fn show_chooser(&mut self) {
        if let Some(choice) =
            self.chooser.as_mut().and_then(|chooser| chooser.show(&self.ctx, &self.text))
        {
            self.file_chosen(choice);
        }
    }

    pub(super) fn collect_errands(&mut self) {
        while let Ok(outcome) = self.errands.outcomes.try_recv() {
            match outcome {
                Outcome::Chosen(choice) => self.file_chosen(choice),
                Outcome::NoSystemDialog(query) => self.chooser = Some(FileChooser::new(query)),
                Outcome::Picture(file, _) if file != self.errands.wanted_picture => {}
                Outcome::Picture(_, Err(error)) => self.notify(error),
                Outcome::Picture(file, Ok(image)) => {
                    self.background =
                        Some(self.ctx.load_texture("background", image, TextureOptions::LINEAR));
                    // Only a picture that has loaded replaces the one in the settings.
                    let file = file.to_string_lossy().into_owned();
                    self.has_unsaved_settings |= file != self.settings.blocks.background;
                    self.settings.blocks.background = file;
                }
            }
        }
    }

    fn file_chosen(&mut self, choice: Choice) {
        (self.chooser, self.errands.is_choosing_file) = (None, false);
        self.ctx.request_repaint();
        if let Choice::File(file) = choice {
            self.errands.load_background(file);
        }
    }
}
