//! How long a thread waits for a file that something else has locked.
//!
//! SQLite's busy handler is a bare function, so what it needs to know is kept for the thread.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

const NAP: Duration = Duration::from_millis(5);
/// Long enough for another copy's migration or salvage.
const USUALLY: Duration = Duration::from_secs(3);
/// Long enough for its save.
const IN_A_HURRY: Duration = Duration::from_millis(200);

thread_local!(static HURRY: OnceCell<Hurry> = const { OnceCell::new() });

/// Cuts short the waits of one thread, the one that is under way included.
#[derive(Clone, Default)]
pub(crate) struct Hurry(Arc<AtomicBool>);

impl Hurry {
    pub(crate) fn apply_to_this_thread(&self) {
        HURRY.with(|hurry| _ = hurry.set(self.clone()));
    }

    pub(crate) fn set(&self, is_in_a_hurry: bool) {
        self.0.store(is_in_a_hurry, Relaxed);
    }
}

/// Naps and says to try again, unless so many `tries` have been enough.
pub(crate) fn wait_for_lock(tries: i32) -> bool {
    let is_in_a_hurry = HURRY.with(|hurry| hurry.get().is_some_and(|hurry| hurry.0.load(Relaxed)));
    let goes_on = NAP * tries.unsigned_abs() < if is_in_a_hurry { IN_A_HURRY } else { USUALLY };
    goes_on.then(|| thread::sleep(NAP)).is_some()
}
