//! Holds the frame rate to the display's by sleeping in the event loop, where keys can still arrive.

use std::time::{Duration, Instant};

use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

#[derive(Default)]
pub(crate) struct Pacing {
    interval: Option<Duration>,
    /// No frame should begin before this.
    earliest: Option<Instant>,
    postponed: Option<WindowId>,
}

impl Pacing {
    /// Lets the next frame begin at once, so that it shows a key press without delay.
    pub(crate) fn hurry(&mut self) {
        self.earliest = None;
    }

    /// Says whether `window` may be drawn now. If not, [`take_due`](Self::take_due) will say when.
    pub(crate) fn admit(&mut self, window: WindowId) -> bool {
        self.postponed = Some(window);
        self.take_due().is_some()
    }

    pub(crate) fn take_due(&mut self) -> Option<WindowId> {
        self.postponed.take_if(|_| self.earliest.is_none_or(|earliest| earliest <= Instant::now()))
    }

    pub(crate) fn frame_begins(&mut self, event_loop: &ActiveEventLoop) {
        let interval = self.interval.get_or_insert_with(|| {
            let rates = event_loop
                .available_monitors()
                .filter_map(|monitor| monitor.refresh_rate_millihertz());
            Duration::from_secs(1000) / rates.max().unwrap_or(0).clamp(60_000, 360_000)
        });
        self.earliest = Some(Instant::now() + *interval);
    }

    /// Makes the event loop wake for a postponed frame, unless it is to wake sooner anyway.
    pub(crate) fn set_alarm(&self, event_loop: &ActiveEventLoop) {
        if self.postponed.is_none() {
            return;
        }
        let due = self.earliest.unwrap_or_else(Instant::now);
        if !matches!(event_loop.control_flow(), ControlFlow::WaitUntil(sooner) if sooner < due) {
            event_loop.set_control_flow(ControlFlow::WaitUntil(due));
        }
    }
}
