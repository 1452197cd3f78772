//! Turning a failure to open the window into a sentence.
//!
//! The libraries below report one in three ways: as an error, as a line in their log, or, when a
//! system library is missing, as a panic.

use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock};

use eframe::egui::Context;
use fourfive_text::{Describe, Text, tr};

use crate::crash;

/// Why the window could not be opened, or could not go on.
#[derive(Debug)]
pub enum WindowError {
    /// No desktop could be reached. The text is the system's own.
    NoDisplay(String),
    /// OpenGL, or a library that the desktop needs, is missing. The text is the system's own.
    NoGraphics(String),
    /// A bug of ours. Its report is at this path or, if it could not be written, is this text.
    Crashed(Result<PathBuf, String>),
}

impl WindowError {
    /// Shows the error in a message box, on the systems where a window's program has no terminal.
    pub fn announce(&self, text: &Text) {
        if cfg!(any(windows, target_os = "macos")) {
            let message = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
            message.set_title("Fourfive").set_description(self.describe(text)).show();
        }
    }

    pub(crate) fn no_display(cause: impl Display) -> Self {
        Self::NoDisplay(without_source_place(&cause.to_string()))
    }
}

impl Describe for WindowError {
    fn describe(&self, text: &Text) -> String {
        match self {
            Self::NoDisplay(cause) => tr!(text, "no-display", cause = cause),
            Self::NoGraphics(cause) => tr!(text, "no-graphics", cause = cause),
            Self::Crashed(Ok(file)) => tr!(text, "crashed", file = file.display().to_string()),
            Self::Crashed(Err(report)) => tr!(text, "crashed-unwritten", report = report),
        }
    }
}

/// winit begins a message with the place in its own source, which helps no player.
fn without_source_place(message: &str) -> String {
    let after_place = message.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
    after_place.map_or(message, |(_, cause)| cause).to_owned()
}

/// Set once the graphics work.
static STARTED: OnceLock<Context> = OnceLock::new();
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
/// bug, and is left to [`crash`].
pub(crate) fn guarded(
    window: impl FnOnce(fn(&Context)) -> Result<(), WindowError>,
) -> Result<(), WindowError> {
    if log::set_logger(&FatalErrors).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match STARTED.get() {
        None => note_fatal(panic.payload_as_str().unwrap_or_default()),
        Some(_) if crash::is_dispensable() => print(panic),
        Some(ctx) => {
            crash::note(panic);
            // On another thread, since this one may hold egui's lock.
            let ctx = ctx.clone();
            crash::spawn_dispensable(move || ctx.request_repaint());
        }
    }));

    let outcome =
        panic::catch_unwind(AssertUnwindSafe(|| window(|ctx| drop(STARTED.set(ctx.clone())))));
    let has_started = STARTED.get().is_some();
    match (outcome, FATAL.lock().ok().and_then(|mut fatal| fatal.take())) {
        (Ok(Err(error)), _) => Err(error),
        (_, None) if has_started => Ok(()),
        (_, cause) => Err(WindowError::NoGraphics(cause.unwrap_or_default())),
    }
}
