//! Turning a failure to open the window into a sentence.
//!
//! The libraries below report one in three ways: as an error, as a line in their log, or, when a
//! system library is missing, as a panic.

use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use fourfive_text::{Describe, Text, tr};

/// Why the window could not be opened, or could not go on.
#[derive(Debug)]
#[non_exhaustive]
pub enum WindowError {
    /// No desktop could be reached. The text is the system's own.
    NoDisplay(String),
    /// OpenGL, or a library that the desktop needs, is missing. The text is the system's own.
    NoGraphics(String),
}

impl WindowError {
    pub(super) fn no_display(cause: impl Display) -> Self {
        Self::NoDisplay(without_source_place(&cause.to_string()))
    }
}

impl Describe for WindowError {
    fn describe(&self, text: &Text) -> String {
        match self {
            Self::NoDisplay(cause) => tr!(text, "no-display", cause = cause),
            Self::NoGraphics(cause) => tr!(text, "no-graphics", cause = cause),
        }
    }
}

/// winit begins a message with the place in its own source, which helps no player.
fn without_source_place(message: &str) -> String {
    let after_place = message.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
    after_place.map_or(message, |(_, cause)| cause).to_owned()
}

static HAS_STARTED: AtomicBool = AtomicBool::new(false);
static FATAL: Mutex<Option<String>> = Mutex::new(None);

/// eframe ends its loop on a graphics error and tells only its log.
struct FatalErrors;

impl log::Log for FatalErrors {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target() == "eframe::native::run"
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            note_fatal(record.args().to_string().trim_start_matches("Exiting because of error: "));
        }
    }

    fn flush(&self) {}
}

fn note_fatal(cause: &str) {
    if let Ok(mut fatal) = FATAL.lock() {
        fatal.get_or_insert_with(|| without_source_place(cause));
    }
}

/// Runs `window`, which calls its argument once the graphics work. A panic after that is our own
/// bug, and is left to be reported as one.
pub(super) fn guarded(
    window: impl FnOnce(fn()) -> Result<(), WindowError>,
) -> Result<(), WindowError> {
    if log::set_logger(&FatalErrors).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if HAS_STARTED.load(Ordering::Relaxed) {
            report(panic);
        } else {
            note_fatal(panic.payload_as_str().unwrap_or_default());
        }
    }));

    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        window(|| HAS_STARTED.store(true, Ordering::Relaxed))
    }));
    let has_started = HAS_STARTED.load(Ordering::Relaxed);
    match (outcome, FATAL.lock().ok().and_then(|mut fatal| fatal.take())) {
        (Err(panic), _) if has_started => panic::resume_unwind(panic),
        (Ok(Err(error)), _) => Err(error),
        (_, None) if has_started => Ok(()),
        (_, cause) => Err(WindowError::NoGraphics(cause.unwrap_or_default())),
    }
}
