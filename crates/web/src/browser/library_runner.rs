//! The library's jobs on the page's own thread, where they pause for frames. Short ones are done in
//! turn, and an import beside them.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use fourfive_common::Stop;
use fourfive_jobs::{JobId, Runner};
use fourfive_library::{Answer, Job, Library};
use wasm_bindgen_futures::spawn_local;

use super::library::WebLibrary;
use super::shell;
use super::store::WebStore;

pub(super) struct LibraryRunner {
    /// For short jobs and for long ones.
    lanes: [Rc<Lane>; 2],
    stops: Vec<(JobId, Stop)>,
}

struct Lane {
    /// Whoever has taken it is working through the queue.
    library: Cell<Option<Library<WebLibrary>>>,
    queue: RefCell<VecDeque<(JobId, Job, Stop)>>,
    answers: RefCell<VecDeque<(JobId, Answer)>>,
}

impl LibraryRunner {
    pub(super) fn new(store: WebStore) -> Self {
        let lane = || Lane {
            library: Some(store.library()).into(),
            queue: RefCell::default(),
            answers: RefCell::default(),
        };
        Self { lanes: [lane().into(), lane().into()], stops: Vec::new() }
    }
}

impl Lane {
    async fn work(self: Rc<Self>) {
        let Some(mut library) = self.library.take() else { return };
        let next = || self.queue.borrow_mut().pop_front();
        while let Some((id, job, stop)) = next() {
            let tell = &mut |answer| {
                self.answers.borrow_mut().push_back((id, answer));
                shell::wake(0.0);
            };
            library.work(job, &stop, tell).await;
        }
        self.library.set(Some(library));
    }
}

impl Runner<Job, Answer> for LibraryRunner {
    fn start(&mut self, id: JobId, job: Job) {
        let (lane, stop) = (&self.lanes[usize::from(job.is_long())], Stop::default());
        self.stops.push((id, stop.clone()));
        lane.queue.borrow_mut().push_back((id, job, stop));
        spawn_local(Rc::clone(lane).work());
    }

    fn stop(&mut self, id: JobId) {
        self.stops.extract_if(.., |(own, _)| *own == id).for_each(|(_, stop)| stop.raise());
    }

    fn answer(&mut self) -> Option<(JobId, Answer)> {
        self.lanes.iter().find_map(|lane| lane.answers.borrow_mut().pop_front())
    }
}
