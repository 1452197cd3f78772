//! Short jobs, each on a thread of its own so that the window never stalls.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use eframe::egui::Context;
use fourfive_jobs::{JobId, Runner};

pub(crate) struct ThreadRunner<J, A> {
    ctx: Context,
    work: Arc<dyn Fn(J) -> A + Send + Sync>,
    /// Whether quitting must wait for a job. A write must end; a read or a dialog may never do so.
    must_finish: fn(&J) -> bool,
    awaited: Vec<JoinHandle<()>>,
    sender: Sender<(JobId, A)>,
    answers: Receiver<(JobId, A)>,
}

impl<J, A> ThreadRunner<J, A> {
    pub(crate) fn new(
        ctx: &Context,
        work: impl Fn(J) -> A + Send + Sync + 'static,
        must_finish: fn(&J) -> bool,
    ) -> Self {
        let (sender, answers) = mpsc::channel();
        Self {
            ctx: ctx.clone(),
            work: Arc::new(work),
            must_finish,
            awaited: Vec::new(),
            sender,
            answers,
        }
    }
}

impl<J: Send + 'static, A: Send + 'static> Runner<J, A> for ThreadRunner<J, A> {
    fn start(&mut self, id: JobId, job: J) {
        let (ctx, work, sender) = (self.ctx.clone(), Arc::clone(&self.work), self.sender.clone());
        let must_finish = (self.must_finish)(&job);
        let thread = thread::spawn(move || {
            sender.send((id, work(job))).ok();
            ctx.request_repaint();
        });
        self.awaited.retain(|thread| !thread.is_finished());
        self.awaited.extend(must_finish.then_some(thread));
    }

    /// None of these jobs can be broken off.
    fn stop(&mut self, _: JobId) {}

    fn answer(&mut self) -> Option<(JobId, A)> {
        self.answers.try_recv().ok()
    }
}

impl<J, A> Drop for ThreadRunner<J, A> {
    fn drop(&mut self) {
        self.awaited.drain(..).for_each(|thread| drop(thread.join()));
    }
}

#[test]
fn quitting_waits_for_a_write() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("late");
    let write_slowly = |file: std::path::PathBuf| {
        thread::sleep(std::time::Duration::from_millis(50));
        std::fs::write(file, "whole").unwrap();
    };
    ThreadRunner::new(&Context::default(), write_slowly, |_| true).start(JobId(1), file.clone());
    assert_eq!(std::fs::read_to_string(file).unwrap(), "whole");
}
