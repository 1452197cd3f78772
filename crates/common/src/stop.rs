//! Breaking off work on another thread.

use alloc::sync::Arc;
use core::sync::atomic::{AtomicBool, Ordering};

/// Ends a search from another thread. Clones share one flag, which is never lowered.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Asks whatever holds a clone to finish.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether anyone has asked.
    #[inline]
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
