//! A host for tests. The store and the engines are the desktop's; the rest answers at once.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;

use egui::ColorImage;
use fourfive_arena::Engines;
use fourfive_disk::{DiskStore, Folders};
use fourfive_jobs::{Answer, JobId, Order, Runner};

use crate::{FileQuery, Host, Picture, Platform};

pub(super) fn new(folders: &Folders, file_dialog: FileDialog, are_held: Rc<Cell<bool>>) -> Host {
    let (store, settings) = DiskStore::open(folders, || {});
    let folders = folders.clone();
    let perform = move |job| fourfive_disk::perform(job, &folders);
    Host {
        platform: Platform::Desktop,
        store: Box::new(store),
        settings,
        engines: Box::new(HeldEngines(Engines::new(|| {}), are_held)),
        files: Box::new(AtOnce(Box::new(perform), VecDeque::new())),
        pictures: Box::new(AtOnce(Box::new(any_file_is_a_picture), VecDeque::new())),
        chooser: Box::new(file_dialog),
        seed: || 1,
        calendar: || "2026-06-15T12:00Z".parse().unwrap(),
    }
}

fn any_file_is_a_picture(file: PathBuf) -> Picture {
    file.metadata().map(|_| ColorImage::example()).map_err(|cause| Box::new(cause) as _)
}

/// Their answers wait for as long as the flag is set.
struct HeldEngines(Engines, Rc<Cell<bool>>);

impl Runner<Order, Answer> for HeldEngines {
    fn start(&mut self, id: JobId, order: Order) {
        self.0.start(id, order);
    }

    fn stop(&mut self, id: JobId) {
        self.0.stop(id);
    }

    fn answer(&mut self) -> Option<(JobId, Answer)> {
        if self.1.get() { None } else { self.0.answer() }
    }
}

struct AtOnce<J, A>(Box<dyn Fn(J) -> A>, VecDeque<(JobId, A)>);

impl<J, A> Runner<J, A> for AtOnce<J, A> {
    fn start(&mut self, id: JobId, job: J) {
        self.1.push_back((id, self.0(job)));
    }

    fn stop(&mut self, _: JobId) {}

    fn answer(&mut self) -> Option<(JobId, A)> {
        self.1.pop_front()
    }
}

#[derive(Default)]
enum DialogState {
    #[default]
    Closed,
    Open(JobId, FileQuery),
    Answered(JobId, Option<PathBuf>),
}

/// It stays open until the test answers.
#[derive(Clone, Default)]
pub(super) struct FileDialog(Rc<RefCell<DialogState>>);

impl FileDialog {
    /// What it is open for, if it is.
    pub(super) fn query(&self) -> Option<FileQuery> {
        if let DialogState::Open(_, query) = &*self.0.borrow() { Some(query.clone()) } else { None }
    }

    #[track_caller]
    pub(super) fn close(&self, file: Option<PathBuf>) {
        let DialogState::Open(id, _) = self.0.take() else { panic!("no file was asked for") };
        self.0.replace(DialogState::Answered(id, file));
    }
}

impl Runner<FileQuery, Option<PathBuf>> for FileDialog {
    fn start(&mut self, id: JobId, query: FileQuery) {
        self.0.replace(DialogState::Open(id, query));
    }

    fn stop(&mut self, _: JobId) {}

    fn answer(&mut self) -> Option<(JobId, Option<PathBuf>)> {
        if self.query().is_some() {
            return None;
        }
        let DialogState::Answered(id, file) = self.0.take() else { return None };
        Some((id, file))
    }
}
