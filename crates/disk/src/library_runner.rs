//! The threads on which the window's library works.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use fourfive_common::Stop;
use fourfive_jobs::{JobId, Runner};
use fourfive_library::{Answer, Job};

use crate::{Folders, open_library};

type Order = (JobId, Job, Stop);

/// Does short jobs in turn on one thread, and imports on another. Dropping it cancels an import, and
/// waits for what must still be written.
pub struct LibraryRunner {
    folders: Folders,
    tell: Arc<dyn Fn(JobId, Answer) + Send + Sync>,
    answers: Receiver<(JobId, Answer)>,
    /// For short jobs and for long ones. Each is started for its first.
    lanes: [Option<(Sender<Order>, JoinHandle<()>)>; 2],
    stops: Vec<(JobId, Stop)>,
}

impl LibraryRunner {
    /// `wake` is called after each answer.
    pub fn new(folders: &Folders, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (outbox, answers) = mpsc::channel();
        let tell = Arc::new(move |id, answer| {
            outbox.send((id, answer)).ok();
            wake();
        });
        Self { folders: folders.clone(), tell, answers, lanes: [None, None], stops: Vec::new() }
    }
}

impl Runner<Job, Answer> for LibraryRunner {
    fn start(&mut self, id: JobId, job: Job) {
        let (orders, _) = self.lanes[usize::from(job.is_long())].get_or_insert_with(|| {
            let ((orders, inbox), folders, tell) =
                (mpsc::channel::<Order>(), self.folders.clone(), Arc::clone(&self.tell));
            let work = move || {
                let mut library = open_library(&folders);
                for (id, job, stop) in inbox {
                    pollster::block_on(library.work(job, &stop, &mut |answer| tell(id, answer)));
                }
            };
            (orders, thread::spawn(work))
        });
        let stop = Stop::default();
        self.stops.extend((job.is_long() || job.only_reads()).then(|| (id, stop.clone())));
        orders.send((id, job, stop)).ok();
    }

    fn stop(&mut self, id: JobId) {
        self.stops.extract_if(.., |(own, _)| *own == id).for_each(|(_, stop)| stop.raise());
    }

    fn answer(&mut self) -> Option<(JobId, Answer)> {
        self.answers.try_recv().ok()
    }
}

impl Drop for LibraryRunner {
    fn drop(&mut self) {
        self.stops.iter().for_each(|(_, stop)| stop.raise());
        for (orders, thread) in self.lanes.iter_mut().filter_map(Option::take) {
            drop(orders);
            thread.join().ok();
        }
    }
}
