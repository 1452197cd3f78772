//! An engine on a thread of its own.
//!
//! A controller never starts or stops a search. It says which task it wants done as things now
//! stand, and the thinker follows: a task that is no longer wanted is stopped, and its late answer
//! is dropped.

pub(crate) mod blocks;
pub(crate) mod coach;
pub(crate) mod gomoku;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use fourfive_gomoku_engine::Stop;

/// One sort of thinking, with whatever it keeps from task to task.
pub(crate) trait Work: Default + 'static {
    type Task: Clone + Send;
    type Answer: Send;

    /// Whether an answer to one would do for the other.
    fn is_same(task: &Self::Task, other: &Self::Task) -> bool;

    fn work(&mut self, task: Self::Task, stop: Stop, tell: &dyn Fn(Self::Answer));
}

struct Job<W: Work> {
    task: W::Task,
    stop: Stop,
    answers: Sender<W::Answer>,
}

pub(crate) struct Thinker<W: Work> {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// Started for the first task.
    thread: Option<(Sender<Job<W>>, JoinHandle<()>)>,
    /// Each task has a channel of its own, so no answer can be taken for another's.
    current: Option<(W::Task, Stop, Receiver<W::Answer>)>,
}

impl<W: Work> Thinker<W> {
    /// `wake` is called whenever an answer is waiting.
    pub(crate) fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), thread: None, current: None }
    }

    /// Works on `wanted` from now on, unless it is doing so already.
    pub(crate) fn pursue(&mut self, wanted: Option<W::Task>) {
        let is_outdated = |(task, ..): &mut (W::Task, _, _)| {
            !wanted.as_ref().is_some_and(|new| W::is_same(new, task))
        };
        if let Some((_, stop, _)) = self.current.take_if(is_outdated) {
            stop.raise();
        }
        if let (None, Some(task)) = (&self.current, wanted) {
            let (jobs, _) = self.thread.get_or_insert_with(|| Self::start(Arc::clone(&self.wake)));
            let (stop, (answers, inbox)) = (Stop::default(), mpsc::channel());
            jobs.send(Job { task: task.clone(), stop: stop.clone(), answers }).ok();
            self.current = Some((task, stop, inbox));
        }
    }

    pub(crate) fn answer(&self) -> Option<W::Answer> {
        self.current.as_ref()?.2.try_recv().ok()
    }

    /// Ends the thread, and so frees its memory and ends any outside program that it runs.
    pub(crate) fn rest(&mut self) {
        self.pursue(None);
        if let Some((jobs, thread)) = self.thread.take() {
            drop(jobs);
            thread.join().ok();
        }
    }

    fn start(wake: Arc<dyn Fn() + Send + Sync>) -> (Sender<Job<W>>, JoinHandle<()>) {
        let (jobs, queue) = mpsc::channel::<Job<W>>();
        let thread = thread::spawn(move || {
            let mut worker = W::default();
            for Job { task, stop, answers } in queue.iter().filter(|job| !job.stop.is_raised()) {
                worker.work(task, stop, &|answer| {
                    if answers.send(answer).is_ok() {
                        wake();
                    }
                });
            }
        });
        (jobs, thread)
    }
}

impl<W: Work> Drop for Thinker<W> {
    /// No outside program may outlive the window.
    fn drop(&mut self) {
        self.rest();
    }
}
