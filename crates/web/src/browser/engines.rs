//! The page's end of the engines: each lane's jobs go to a Web Worker.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use fourfive_jobs::{Answer, Job, JobId, Network, Order, Runner, wire};
use fourfive_text::{Describe, Text, tr};

use super::shell;

/// Clones share the answers that have come.
#[derive(Clone, Default)]
pub(super) struct Engines(Rc<RefCell<VecDeque<(JobId, Answer)>>>);

impl Engines {
    pub(super) fn receive(&self, id: JobId, answer: Answer) {
        self.0.borrow_mut().push_back((id, answer));
        shell::wake(0.0);
    }
}

impl Runner<Order, Answer> for Engines {
    fn start(&mut self, id: JobId, Order { job, .. }: Order) {
        let lane = format!("{:?}", job.lane());
        // To unpack a replay is to play it through, so a worker would save the page nothing.
        match job.play_through() {
            Ok(answer) => self.receive(id, answer),
            Err(job) if matches!(*job, Job::Rest(_)) => shell::rest(&lane, &wire::pack(&job)),
            Err(job) => {
                let networks = Vec::from_iter(job.networks().into_iter().map(Network::name));
                shell::start(&lane, id.0 as f64, &wire::pack(&job), &networks.join(" "));
            }
        }
    }

    fn stop(&mut self, id: JobId) {
        shell::stop(id.0 as f64);
    }

    fn answer(&mut self) -> Option<(JobId, Answer)> {
        self.0.borrow_mut().pop_front()
    }
}

/// A worker has died, or its networks could not be fetched, in these words of the browser's.
pub(super) struct Unavailable(pub(super) String);

impl Describe for Unavailable {
    fn describe(&self, text: &Text) -> String {
        tr!(text, "engine-unavailable", cause = &self.0)
    }
}
