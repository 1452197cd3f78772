//! The system's request to end, as at a shutdown, a `kill` or Ctrl+C. The window closes as it does
//! for its own button, which saves the games, but asks nothing.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use eframe::egui::Context;

static HAS_COME: AtomicBool = AtomicBool::new(false);

pub(crate) fn has_come() -> bool {
    HAS_COME.load(Relaxed)
}

/// A second signal ends the process at once, in case the first has hung.
#[cfg(unix)]
pub(crate) fn listen(ctx: Context) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGHUP]) else {
        return;
    };
    crate::crash::spawn_dispensable(move || {
        for signal in &mut signals {
            if HAS_COME.swap(true, Relaxed) {
                signal_hook::low_level::emulate_default_handler(signal).ok();
            }
            ctx.request_repaint();
        }
    });
}

/// Windows asks a window to close instead.
#[cfg(not(unix))]
pub(crate) fn listen(_: Context) {}
