//! The Gomoku engine, on a thread of its own.
//!
//! A controller never starts or stops a search. It says which [`Task`] it wants done as things now
//! stand, and the thinker follows: a task that is no longer wanted is stopped, and its late answer
//! is dropped.

mod worker;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use fourfive_gomoku::{Contest, Move, Position, Step};
use fourfive_gomoku_engine::{Analysis, Fault, Stop};

use self::worker::Worker;

#[derive(Clone, Debug)]
pub(crate) enum Task {
    /// The next step of the computer or engine whose turn it is.
    Step(Contest),
    Hint(Contest),
    /// Whether to accept a draw from the player whose turn it is.
    Draw(Contest),
    Analyse {
        position: Position,
        uses_all_cores: bool,
    },
}

impl Task {
    /// A running clock does not make it another task.
    fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Step(a), Self::Step(b))
            | (Self::Hint(a), Self::Hint(b))
            | (Self::Draw(a), Self::Draw(b)) => a.terms() == b.terms() && a.steps() == b.steps(),
            (Self::Analyse { position: a, .. }, Self::Analyse { position: b, .. }) => a == b,
            _ => false,
        }
    }
}

#[derive(Debug)]
pub(crate) enum Answer {
    /// None if there is no legal step.
    Step(Option<Step>),
    Fault(Fault),
    Hint(Option<Step>),
    Draw {
        is_accepted: bool,
    },
    Lines(Analysis),
    ForcedWin(Vec<Move>),
}

struct Job {
    task: Task,
    stop: Stop,
    answers: Sender<Answer>,
}

pub(crate) struct Thinker {
    /// Taken only to end the thread.
    thread: Option<(Sender<Job>, JoinHandle<()>)>,
    /// Each task has a channel of its own, so no answer can be taken for another's.
    current: Option<(Task, Stop, Receiver<Answer>)>,
}

impl Thinker {
    /// `wake` is called whenever an answer is waiting.
    pub(crate) fn new(wake: impl Fn() + Send + 'static) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let thread = thread::spawn(move || {
            let mut worker = Worker::default();
            for Job { task, stop, answers } in queue.iter().filter(|job| !job.stop.is_raised()) {
                worker.work(task, stop, &|answer| {
                    if answers.send(answer).is_ok() {
                        wake();
                    }
                });
            }
        });
        Self { thread: Some((jobs, thread)), current: None }
    }

    /// Works on `wanted` from now on, unless it is doing so already.
    pub(crate) fn pursue(&mut self, wanted: Option<Task>) {
        let is_outdated =
            |(task, ..): &mut (Task, _, _)| !wanted.as_ref().is_some_and(|new| new.is_same(task));
        if let Some((_, stop, _)) = self.current.take_if(is_outdated) {
            stop.raise();
        }
        if let (None, Some(task), Some((jobs, _))) = (&self.current, wanted, &self.thread) {
            let (stop, (answers, inbox)) = (Stop::default(), mpsc::channel());
            jobs.send(Job { task: task.clone(), stop: stop.clone(), answers }).ok();
            self.current = Some((task, stop, inbox));
        }
    }

    pub(crate) fn answer(&self) -> Option<Answer> {
        self.current.as_ref()?.2.try_recv().ok()
    }
}

impl Drop for Thinker {
    /// Waits for the thread, so that no outside engine outlives the window.
    fn drop(&mut self) {
        self.pursue(None);
        if let Some((jobs, thread)) = self.thread.take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}
