//! Asking the player for a file: through the system's dialog or, where there is none, our own.

mod fallback;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use eframe::egui::Context;
use fourfive_jobs::{JobId, Runner};
use fourfive_text::Text;
use fourfive_ui::FileQuery;

use self::fallback::{Choice, Fallback};
use crate::thread_runner::ThreadRunner;

/// With no file dialog to be had, the system answers as if it had been cancelled. Only the speed
/// of the answer tells the two apart.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

enum SystemAnswer {
    Chosen(Option<PathBuf>),
    NoDialog(FileQuery),
}

struct State {
    system: ThreadRunner<FileQuery, SystemAnswer>,
    fallback: Option<(JobId, Fallback)>,
    chosen: Option<(JobId, Option<PathBuf>)>,
}

/// The screens ask through one clone, and the host draws through another.
#[derive(Clone)]
pub(crate) struct FileDialog(Rc<RefCell<State>>);

impl FileDialog {
    pub(crate) fn new(ctx: &Context) -> Self {
        let system = ThreadRunner::new(ctx, ask_system, |_| false);
        Self(Rc::new(RefCell::new(State { system, fallback: None, chosen: None })))
    }

    /// Draws our own dialog, if it is open.
    pub(crate) fn show(&self, ctx: &Context, text: &Text) {
        let state = &mut *self.0.borrow_mut();
        let Some((id, fallback)) = &mut state.fallback else { return };
        let file = match fallback.show(ctx, text) {
            None => return,
            Some(Choice::File(file)) => Some(file),
            Some(Choice::Cancelled) => None,
        };
        (state.chosen, state.fallback) = (Some((*id, file)), None);
        ctx.request_repaint();
    }
}

impl Runner<FileQuery, Option<PathBuf>> for FileDialog {
    fn start(&mut self, id: JobId, mut query: FileQuery) {
        if cfg!(windows) && query.extensions.is_empty() {
            query.extensions.push("exe");
        }
        self.0.borrow_mut().system.start(id, query);
    }

    fn stop(&mut self, id: JobId) {
        self.0.borrow_mut().fallback.take_if(|(open, _)| *open == id);
    }

    fn answer(&mut self) -> Option<(JobId, Option<PathBuf>)> {
        let state = &mut *self.0.borrow_mut();
        match state.system.answer() {
            Some((id, SystemAnswer::Chosen(file))) => state.chosen = Some((id, file)),
            Some((id, SystemAnswer::NoDialog(query))) => {
                let folder = first_folder(&query).map(Path::to_owned);
                state.fallback = Some((id, Fallback::new(query, folder)));
            }
            None => {}
        }
        state.chosen.take()
    }
}

fn first_folder(query: &FileQuery) -> Option<&Path> {
    query.beside.as_deref()?.parent().filter(|folder| folder.is_dir())
}

fn ask_system(query: FileQuery) -> SystemAnswer {
    let mut dialog = rfd::FileDialog::new().set_title(&query.title);
    if !query.extensions.is_empty() {
        dialog = dialog.add_filter(&query.title, &query.extensions);
    }
    let dialog = first_folder(&query).into_iter().fold(dialog, rfd::FileDialog::set_directory);
    let asked = Instant::now();
    let file = match &query.new_name {
        Some(name) => dialog.set_file_name(name).save_file(),
        None if query.is_folder => dialog.pick_folder(),
        None => dialog.pick_file(),
    };
    match file {
        None if asked.elapsed() < QUICKEST_CANCEL => SystemAnswer::NoDialog(query),
        file => SystemAnswer::Chosen(file),
    }
}
