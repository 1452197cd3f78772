//! A count of the requests that the worker has not finished, which the window can wait on.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

#[derive(Default)]
pub(crate) struct Backlog {
    count: Mutex<usize>,
    shrunk: Condvar,
}

impl Backlog {
    pub(crate) fn add(&self) {
        *self.count() += 1;
    }

    pub(crate) fn remove(&self) {
        *self.count() -= 1;
        self.shrunk.notify_all();
    }

    pub(crate) fn wait_until_clear(&self, most: Duration) {
        drop(self.shrunk.wait_timeout_while(self.count(), most, |count| *count > 0));
    }

    fn count(&self) -> MutexGuard<'_, usize> {
        self.count.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
