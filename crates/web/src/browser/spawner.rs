//! Jobs that wait for the browser, each as a future.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use fourfive_jobs::{JobId, Runner};

use super::shell;

pub(super) struct Spawner<F, A> {
    work: F,
    answers: Rc<RefCell<VecDeque<(JobId, A)>>>,
}

impl<F, A> Spawner<F, A> {
    pub(super) fn new(work: F) -> Box<Self> {
        Box::new(Self { work, answers: Rc::default() })
    }
}

impl<J, A: 'static, W: Future<Output = A> + 'static, F: Fn(J) -> W> Runner<J, A> for Spawner<F, A> {
    fn start(&mut self, id: JobId, job: J) {
        let (work, answers) = ((self.work)(job), Rc::clone(&self.answers));
        wasm_bindgen_futures::spawn_local(async move {
            let answer = work.await;
            answers.borrow_mut().push_back((id, answer));
            shell::wake(0.0);
        });
    }

    /// None of these jobs can be broken off.
    fn stop(&mut self, _: JobId) {}

    fn answer(&mut self) -> Option<(JobId, A)> {
        self.answers.borrow_mut().pop_front()
    }
}
