//! The time, for a search that has a limit on it.

use core::time::Duration;

/// Reads the time since some fixed instant. An engine is handed one and has none of its own, since
/// the system's clock is not to be had in a browser.
#[derive(Clone, Copy, Debug)]
pub struct Clock(pub fn() -> Duration);

impl Clock {
    /// The time now.
    pub fn now(self) -> Duration {
        (self.0)()
    }

    /// The time since it read `then`.
    pub fn since(self, then: Duration) -> Duration {
        self.now().saturating_sub(then)
    }
}
