//! Waiting for sockets and engines, for a command that has no frames.

use std::thread;
use std::time::{Duration, Instant};

use fourfive_client::{Desk, Dial, Failure, Inquiry};
use fourfive_protocol::club::{Answer, Question};
use fourfive_protocol::{Address, Key, ToClient, ToServer};

pub(super) struct Switchboard {
    pub(super) dial: Dial,
    began: Instant,
}

/// Ends the present thread's [`Switchboard::wait_until`].
pub(super) fn waker() -> impl Fn() + Clone + Send + Sync + 'static {
    let waiting = thread::current();
    move || waiting.unpark()
}

pub(super) fn new_key() -> Key {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has entropy");
    Key(bytes)
}

impl Switchboard {
    pub(super) fn new() -> Self {
        Self { dial: fourfive_sockets::dialler(waker()), began: Instant::now() }
    }

    pub(super) fn now(&self) -> Duration {
        self.began.elapsed()
    }

    /// Or until something has come.
    pub(super) fn wait_until(&self, due: Duration) {
        thread::park_timeout(due.saturating_sub(self.now()));
    }

    pub(super) fn desk(&self, server: Address, pass: Key) -> Desk {
        Desk::new(self.dial.clone(), server, pass)
    }

    pub(super) fn consult(&self, desk: &mut Desk, question: Question) -> Result<Answer, Failure> {
        desk.ask(question);
        loop {
            match desk.answer(self.now()) {
                Some((_, answer)) => return answer,
                None => self.wait_until(desk.wake_at().unwrap_or_default()),
            }
        }
    }

    pub(super) fn ask(&self, server: &Address, question: &ToServer) -> Result<ToClient, Failure> {
        let mut inquiry = Inquiry::new(&self.dial, server, question, self.now());
        loop {
            match inquiry.answer(self.now()) {
                Some(answer) => return answer,
                None => self.wait_until(inquiry.deadline()),
            }
        }
    }
}
