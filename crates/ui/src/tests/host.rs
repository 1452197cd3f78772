//! A host for tests. The store and the engines are the desktop's; the rest answers at once.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use egui::ColorImage;
use fourfive_arena::Engines;
use fourfive_client::{Socket, SocketEvent};
use fourfive_disk::{DiskLibrary, DiskStore, Folders};
use fourfive_jobs::{Answer, JobId, Order, Runner};
use fourfive_library::Library;
use fourfive_protocol::Address;
use fourfive_server::{Options, Server};
use fourfive_store::Reach;
use fourfive_text::Describe;

use crate::{FileQuery, Host, Hosting, Network, Picture, Platform};

pub(super) fn new(folders: &Folders, file_dialog: FileDialog, are_held: Rc<Cell<bool>>) -> Host {
    let (store, settings) = DiskStore::open(folders, || {});
    let hosting = OnLoopback(folders.server_file(), None);
    let library = InTurn(fourfive_disk::open_library(folders), VecDeque::new());
    let folders = folders.clone();
    let perform = move |job| fourfive_disk::perform(job, &folders);
    Host {
        platform: Platform::Desktop,
        store: Box::new(store),
        settings,
        engines: Box::new(HeldEngines {
            engines: Engines::new(|| {}),
            ready: VecDeque::new(),
            are_held,
        }),
        library: Box::new(library),
        files: Box::new(AtOnce(Box::new(perform), VecDeque::new())),
        pictures: Box::new(AtOnce(Box::new(any_file_is_a_picture), VecDeque::new())),
        chooser: Box::new(file_dialog),
        network: Network { dial: Rc::new(dial), entropy, hosting: Some(Box::new(hosting)) },
        seed: || 1,
        calendar: || "2026-06-15T12:00Z".parse().unwrap(),
    }
}

/// The sockets of the servers that the tests have started.
static STARTED: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// The monkey can type any address, and must reach none but those.
fn dial(address: &str) -> Box<dyn Socket> {
    struct Nowhere;
    impl Socket for Nowhere {
        fn send(&mut self, _: String) {}

        fn receive(&mut self) -> Option<SocketEvent> {
            Some(SocketEvent::Closed(String::new()))
        }
    }
    let is_ours = STARTED.lock().unwrap().iter().any(|started| started == address);
    if is_ours { fourfive_sockets::dialler(|| {})(address) } else { Box::new(Nowhere) }
}

/// Different for each window.
fn entropy() -> [u8; 16] {
    static MADE: AtomicU64 = AtomicU64::new(0);
    u128::from(MADE.fetch_add(1, Ordering::Relaxed)).to_le_bytes()
}

/// The real server, on a free port of loopback whatever is asked for. It finds only itself.
struct OnLoopback(PathBuf, Option<Server>);

impl Hosting for OnLoopback {
    fn start(&mut self, _: Reach) -> Result<Address, Box<dyn Describe>> {
        let server = Server::start(Options::on_loopback(0, self.0.clone()))
            .map_err(|fault| Box::new(fault) as _)?;
        STARTED.lock().unwrap().push(server.address().socket());
        Ok(self.1.insert(server).address().clone())
    }

    fn address(&self) -> Option<Address> {
        self.1.as_ref().map(|server| server.address().clone())
    }

    fn stop(&mut self) {
        self.1 = None;
    }

    fn search(&mut self) -> Result<Vec<Address>, String> {
        Ok(self.address().into_iter().collect())
    }

    fn stop_searching(&mut self) {}
}

fn any_file_is_a_picture(file: PathBuf) -> Picture {
    file.metadata().map(|_| ColorImage::example()).map_err(|cause| Box::new(cause) as _)
}

/// Only a search takes real time, so that only a test of one has to wait.
struct HeldEngines {
    engines: Engines,
    ready: VecDeque<(JobId, Answer)>,
    /// Every answer waits for as long as this is set.
    are_held: Rc<Cell<bool>>,
}

impl Runner<Order, Answer> for HeldEngines {
    fn start(&mut self, id: JobId, Order { job, program }: Order) {
        match job.play_through() {
            Ok(answer) => self.ready.push_back((id, answer)),
            Err(job) => self.engines.start(id, Order { job: *job, program }),
        }
    }

    fn stop(&mut self, id: JobId) {
        self.engines.stop(id);
    }

    fn answer(&mut self) -> Option<(JobId, Answer)> {
        if self.are_held.get() {
            return None;
        }
        self.ready.pop_front().or_else(|| self.engines.answer())
    }
}

/// The desktop's library, without its threads.
struct InTurn(Library<DiskLibrary>, VecDeque<(JobId, fourfive_library::Answer)>);

impl Runner<fourfive_library::Job, fourfive_library::Answer> for InTurn {
    fn start(&mut self, id: JobId, job: fourfive_library::Job) {
        let tell = &mut |answer| self.1.push_back((id, answer));
        pollster::block_on(self.0.work(job, &Default::default(), tell));
    }

    fn stop(&mut self, _: JobId) {}

    fn answer(&mut self) -> Option<(JobId, fourfive_library::Answer)> {
        self.1.pop_front()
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
