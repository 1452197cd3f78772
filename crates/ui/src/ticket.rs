//! Waiting for an answer without a callback.
//!
//! Whoever asks for something slow gets a [`Ticket`], and looks at it when it likes. To lose interest
//! is to drop the ticket: the job is then stopped, and a late answer has nowhere to arrive.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use fourfive_jobs::{JobId, Runner};

pub(crate) struct Ticket<A>(Rc<RefCell<VecDeque<A>>>);

/// The other half of a ticket, for whoever will answer.
pub(crate) struct Stub<A>(Weak<RefCell<VecDeque<A>>>);

impl<A> Ticket<A> {
    pub(crate) fn new() -> (Self, Stub<A>) {
        let inbox = Rc::default();
        let stub = Stub(Rc::downgrade(&inbox));
        (Self(inbox), stub)
    }

    /// The next answer, if one has come. A long job sends several.
    pub(crate) fn take(&self) -> Option<A> {
        self.0.borrow_mut().pop_front()
    }

    /// Whether an answer can still come.
    pub(crate) fn is_open(&self) -> bool {
        Rc::weak_count(&self.0) > 0
    }
}

/// The answer to a job that has only one, whose ticket is then used up.
pub(crate) fn redeem<A>(ticket: &mut Option<Ticket<A>>) -> Option<A> {
    let answer = ticket.as_ref()?.take()?;
    *ticket = None;
    Some(answer)
}

impl<A> Stub<A> {
    pub(crate) fn is_wanted(&self) -> bool {
        self.0.strong_count() > 0
    }

    pub(crate) fn answer(&self, answer: A) {
        if let Some(inbox) = self.0.upgrade() {
            inbox.borrow_mut().push_back(answer);
        }
    }
}

/// Gives out tickets for the jobs of one of the host's runners.
pub(crate) struct Client<J, A> {
    runner: Box<dyn Runner<J, A>>,
    out: Vec<(JobId, Stub<A>)>,
    made: u64,
}

impl<J, A> Client<J, A> {
    pub(crate) fn new(runner: Box<dyn Runner<J, A>>) -> Self {
        Self { runner, out: Vec::new(), made: 0 }
    }

    pub(crate) fn start(&mut self, job: impl Into<J>) -> Ticket<A> {
        let (id, (ticket, stub)) = (self.send(job), Ticket::new());
        self.out.push((id, stub));
        ticket
    }

    /// Starts a job that has no answer.
    pub(crate) fn send(&mut self, job: impl Into<J>) -> JobId {
        self.made += 1;
        self.runner.start(JobId(self.made), job.into());
        JobId(self.made)
    }

    /// Stops the job of `ticket`, which still gets its last answer.
    pub(crate) fn interrupt(&mut self, ticket: &Ticket<A>) {
        let own = self.out.iter().filter(|(_, stub)| stub.0.as_ptr() == Rc::as_ptr(&ticket.0));
        own.for_each(|&(id, _)| self.runner.stop(id));
    }

    /// Passes on the answers that have come.
    pub(crate) fn collect(&mut self) {
        while let Some((id, answer)) = self.runner.answer() {
            if let Some((_, stub)) = self.out.iter().find(|(wanted, _)| *wanted == id) {
                stub.answer(answer);
            }
        }
    }

    /// Stops the jobs whose tickets have been dropped.
    pub(crate) fn sweep(&mut self) {
        for (id, _) in self.out.extract_if(.., |(_, stub)| !stub.is_wanted()) {
            self.runner.stop(id);
        }
    }
}
