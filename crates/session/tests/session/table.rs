//! The smallest driver there can be. It does the jobs itself, when it is told to.

use std::time::Duration;

use fourfive_common::{Clock, Seat, Stop, Threads};
use fourfive_jobs::{Answer, Job, JobId, Worker};
use fourfive_session::{Attention, Effect, Refusal, Session};

pub(crate) struct Table<S: Session> {
    pub(crate) session: S,
    pub(crate) now: Duration,
    pub(crate) events: Vec<S::Event>,
    /// Those that have been started, and neither answered nor stopped.
    pub(crate) jobs: Vec<(JobId, Seat, Job)>,
    pub(crate) saves: usize,
    worker: Worker,
}

impl<S: Session> Table<S> {
    pub(crate) fn new(session: S) -> Self {
        let worker = Worker::new(Clock(Default::default), Threads::default());
        let (now, events, jobs, saves) = Default::default();
        let mut table = Self { session, now, events, jobs, saves, worker };
        table.wait(0);
        table
    }

    fn carry_out(&mut self, effects: Vec<Effect<S::Event>>) -> Result<(), Refusal> {
        let mut outcome = Ok(());
        for effect in effects {
            match effect {
                Effect::Event(event) => self.events.push(event),
                Effect::Refused(_, refusal) => outcome = Err(refusal),
                Effect::Start(id, seat, job) => self.jobs.push((id, seat, *job)),
                Effect::Stop(stopped) => self.jobs.retain(|(id, ..)| *id != stopped),
                Effect::Save => self.saves += 1,
            }
        }
        outcome
    }

    pub(crate) fn ask(&mut self, seat: Seat, request: S::Request) -> Result<(), Refusal> {
        let effects = self.session.handle(seat, request, self.now);
        self.carry_out(effects)
    }

    pub(crate) fn attend(&mut self, attention: Attention) {
        let effects = self.session.attend(attention, self.now);
        self.carry_out(effects).unwrap();
    }

    pub(crate) fn answer(&mut self, id: JobId, answer: Answer) {
        let effects = self.session.answer(id, answer, self.now);
        self.carry_out(effects).unwrap();
    }

    /// Lets time pass in one step.
    pub(crate) fn wait(&mut self, millis: u64) {
        self.now += Duration::from_millis(millis);
        let effects = self.session.advance_to(self.now);
        self.carry_out(effects).unwrap();
    }

    /// Has the real engines do every job that is out.
    pub(crate) fn think(&mut self) {
        while let Some((id, _, job)) = self.jobs.pop() {
            let mut last = None;
            self.worker.work(job, &Stop::default(), |answer| last = Some(answer));
            self.answer(id, last.unwrap());
        }
    }

    /// Thinks and sleeps by turns, as a server would, until `is_done`.
    #[track_caller]
    pub(crate) fn run_until(&mut self, is_done: impl Fn(&S) -> bool) {
        self.think();
        while !is_done(&self.session) {
            let due = self.session.wake_at().expect("nothing more will happen");
            assert!(due < Duration::from_secs(3600), "it never happens");
            self.wait(due.saturating_sub(self.now).as_millis() as u64);
            self.think();
        }
    }
}
