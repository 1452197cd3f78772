//! The effects that one call has gathered, and the jobs that are out.

use fourfive_common::Seat;
use fourfive_jobs::{Job, JobId};

use crate::{Effect, Refusal};

#[derive(Debug)]
pub(crate) struct Outbox<E> {
    effects: Vec<Effect<E>>,
    /// By seat, each of which has one at a time.
    jobs: [Option<JobId>; 2],
    jobs_made: u64,
}

impl<E> Outbox<E> {
    pub(crate) fn new() -> Self {
        Self { effects: Vec::new(), jobs: [None; 2], jobs_made: 0 }
    }

    pub(crate) fn tell(&mut self, event: E) {
        self.effects.push(Effect::Event(event));
    }

    pub(crate) fn refuse(&mut self, seat: Seat, refusal: Refusal) {
        self.effects.push(Effect::Refused(seat, refusal));
    }

    pub(crate) fn save(&mut self) {
        self.effects.push(Effect::Save);
    }

    /// Keeps a job out for `seat` for as long as one is wanted. It is made only if none is out.
    pub(crate) fn want(&mut self, seat: Seat, job: Option<impl FnOnce() -> Job>) {
        let Some(job) = job else { return self.stop(seat) };
        if self.jobs[seat as usize].is_none() {
            self.jobs_made += 1;
            self.jobs[seat as usize] = Some(JobId(self.jobs_made));
            self.effects.push(Effect::Start(JobId(self.jobs_made), seat, job().into()));
        }
    }

    pub(crate) fn stop(&mut self, seat: Seat) {
        self.effects.extend(self.jobs[seat as usize].take().map(Effect::Stop));
    }

    /// Notes that a job has been answered, and says for which seat, if it was still wanted.
    pub(crate) fn finish(&mut self, id: JobId) -> Option<Seat> {
        let seat = Seat::BOTH.into_iter().find(|&seat| self.jobs[seat as usize] == Some(id))?;
        self.stop(seat);
        Some(seat)
    }

    pub(crate) fn take(&mut self) -> Vec<Effect<E>> {
        std::mem::take(&mut self.effects)
    }
}
