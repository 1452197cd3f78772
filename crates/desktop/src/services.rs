//! What this host lends to the screens.

use eframe::egui::Context;
use fourfive_arena::Engines;
use fourfive_disk::{DiskStore, Folders, LibraryRunner};
use fourfive_store::FileJob;
use fourfive_ui::{Host, Network, Platform};

use crate::file_dialog::FileDialog;
use crate::hosting::InProcess;
use crate::picture;
use crate::thread_runner::ThreadRunner;

pub(crate) fn host(ctx: &Context, folders: &Folders, file_dialog: FileDialog) -> Host {
    let waker = ctx.clone();
    let wake = move || waker.request_repaint();
    let (store, settings) = DiskStore::open(folders, wake.clone());
    let hosting = Box::new(InProcess::new(folders.server_file()));
    let network =
        Network { dial: fourfive_sockets::dialler(wake.clone()), entropy, hosting: Some(hosting) };
    let writes = |job: &FileJob| !matches!(job, FileJob::Open(..) | FileJob::Merge(..));
    let library = Box::new(LibraryRunner::new(folders, wake.clone()));
    let folders = folders.clone();
    let perform = move |job| fourfive_disk::perform(job, &folders);
    Host {
        platform: Platform::Desktop,
        store: Box::new(store),
        settings,
        network,
        engines: Box::new(Engines::new(wake)),
        library,
        files: Box::new(ThreadRunner::new(ctx, perform, writes)),
        pictures: Box::new(ThreadRunner::new(ctx, picture::load, |_| false)),
        chooser: Box::new(file_dialog),
        seed: || fastrand::u64(..),
        calendar: jiff::Timestamp::now,
    }
}

fn entropy() -> [u8; 16] {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has entropy");
    bytes
}
