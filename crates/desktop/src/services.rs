//! What this host lends to the screens.

use eframe::egui::Context;
use fourfive_arena::Engines;
use fourfive_disk::{DiskStore, Folders};
use fourfive_store::FileJob;
use fourfive_ui::{Host, Platform};

use crate::file_dialog::FileDialog;
use crate::picture;
use crate::thread_runner::ThreadRunner;

pub(crate) fn host(ctx: &Context, folders: &Folders, file_dialog: FileDialog) -> Host {
    let waker = ctx.clone();
    let wake = move || waker.request_repaint();
    let (store, settings) = DiskStore::open(folders, wake.clone());
    let writes = |job: &FileJob| !matches!(job, FileJob::Open(..));
    let folders = folders.clone();
    let perform = move |job| fourfive_disk::perform(job, &folders);
    Host {
        platform: Platform::Desktop,
        store: Box::new(store),
        settings,
        engines: Box::new(Engines::new(wake)),
        files: Box::new(ThreadRunner::new(ctx, perform, writes)),
        pictures: Box::new(ThreadRunner::new(ctx, picture::load, |_| false)),
        chooser: Box::new(file_dialog),
        seed: || fastrand::u64(..),
        calendar: jiff::Timestamp::now,
    }
}
