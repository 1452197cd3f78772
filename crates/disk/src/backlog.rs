//! How far the worker has got through the requests, which the window can wait on.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

#[derive(Default)]
pub(crate) struct Backlog {
    progress: Mutex<Progress>,
    shrunk: Condvar,
}

/// Requests are counted from the first, and are tried in order.
#[derive(Default)]
struct Progress {
    asked: usize,
    tried: usize,
    /// The last that must be on the disk before the window shows its effect.
    urgent: usize,
    /// Set once the disk has been waited for in vain, until it has caught up.
    is_stalled: bool,
    /// Set while a query waits for its page. It counts as tried, so that it holds up no move.
    is_listing: bool,
    /// Set while something that was tried is on no disk.
    is_at_risk: bool,
}

/// Where all that has been tried is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum KeptIn {
    History,
    RescueFile,
    Memory,
}

impl Backlog {
    pub(crate) fn add(&self, is_urgent: bool) {
        let mut progress = self.progress();
        progress.asked += 1;
        if is_urgent {
            progress.urgent = progress.asked;
        }
    }

    /// Notes that `count` more have been tried, and says whether that ends a stall.
    pub(crate) fn remove(&self, count: usize, kept: KeptIn) -> bool {
        let mut progress = self.progress();
        (progress.tried, progress.is_at_risk) = (progress.tried + count, kept == KeptIn::Memory);
        let has_caught_up = kept == KeptIn::History && progress.tried >= progress.urgent;
        self.shrunk.notify_all();
        has_caught_up && std::mem::take(&mut progress.is_stalled)
    }

    /// Says whether all that was asked is on a disk, after waiting at most `most`.
    pub(crate) fn is_safe_within(&self, most: Duration) -> bool {
        let is_busy = |progress: &mut Progress| progress.tried < progress.asked;
        let waited = self.shrunk.wait_timeout_while(self.progress(), most, is_busy);
        let (progress, wait) = waited.unwrap_or_else(PoisonError::into_inner);
        !wait.timed_out() && !progress.is_at_risk
    }

    pub(crate) fn set_listing(&self, is_listing: bool) {
        self.progress().is_listing = is_listing;
        self.shrunk.notify_all();
    }

    pub(crate) fn has_untried(&self) -> bool {
        let progress = self.progress();
        progress.tried < progress.asked
    }

    pub(crate) fn wait_until_clear(&self, most: Duration) {
        let is_busy =
            |progress: &mut Progress| progress.tried < progress.asked || progress.is_listing;
        drop(self.shrunk.wait_timeout_while(self.progress(), most, is_busy));
    }

    /// Waits for the urgent requests unless the disk has stalled, and says whether it just has.
    pub(crate) fn stalls_within(&self, most: Duration) -> bool {
        let is_due =
            |progress: &mut Progress| !progress.is_stalled && progress.tried < progress.urgent;
        let waited = self.shrunk.wait_timeout_while(self.progress(), most, is_due);
        let (mut progress, wait) = waited.unwrap_or_else(PoisonError::into_inner);
        progress.is_stalled |= wait.timed_out();
        wait.timed_out()
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
