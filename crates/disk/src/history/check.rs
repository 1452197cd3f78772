//! Looking the whole file over, on a thread of its own, for damage that no question has met.

use std::thread::{self, JoinHandle};
use std::time::Duration;

use rusqlite::{Connection, InterruptHandle};

use super::{Fault, open};

/// Dropping it stops the check, and closes its connection.
pub(super) struct Check {
    interrupt: InterruptHandle,
    thread: Option<JoinHandle<bool>>,
}

impl Check {
    pub(super) fn begin(connection: Connection) -> Self {
        let interrupt = connection.get_interrupt_handle();
        let check = move || matches!(open::check(&connection, "quick_check"), Err(Fault::Damaged));
        Self { interrupt, thread: Some(thread::spawn(check)) }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Waits for the verdict.
    pub(super) fn found_damage(mut self) -> bool {
        self.thread.take().is_some_and(|thread| thread.join().unwrap_or(false))
    }
}

impl Drop for Check {
    fn drop(&mut self) {
        // An interrupt that comes before the statement has begun does nothing.
        while !self.is_finished() {
            self.interrupt.interrupt();
            thread::sleep(Duration::from_millis(1));
        }
    }
}
