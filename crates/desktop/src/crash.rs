//! Our own bugs. A panic on any thread that the games depend on closes the window, which saves
//! them, and leaves a report.

use std::backtrace::Backtrace;
use std::panic::PanicHookInfo;
use std::sync::OnceLock;
use std::{env, thread};

use fourfive_disk::{Folders, write_crash_report};
use keyboard_types::Code;

/// The gamepad library gives its own threads this name.
const DISPENSABLE: &str = "gilrs";

/// Of the first panic. Any other is likely to follow from it.
static REPORT: OnceLock<String> = OnceLock::new();

/// For work that the games can go on without, should it panic.
pub(crate) fn spawn_dispensable(work: impl FnOnce() + Send + 'static) {
    thread::Builder::new().name(DISPENSABLE.into()).spawn(work).ok();
}

pub(crate) fn is_dispensable() -> bool {
    thread::current().name() == Some(DISPENSABLE)
}

pub(crate) fn note(panic: &PanicHookInfo) {
    REPORT.get_or_init(|| {
        let (version, system) = (env!("CARGO_PKG_VERSION"), [env::consts::OS, env::consts::ARCH]);
        let (thread, trace) = (thread::current(), Backtrace::force_capture());
        let thread = thread.name().unwrap_or("a worker");
        format!("Fourfive {version} on {}\n\n{thread} {panic}\n\n{trace}", system.join(" "))
    });
}

pub(crate) fn has_happened() -> bool {
    REPORT.get().is_some()
}

/// Writes the report, if there was a panic. Gives its place or, if the disk fails too, its text.
pub(crate) fn report(folders: &Folders) -> Option<Result<std::path::PathBuf, String>> {
    let report = REPORT.get()?;
    Some(write_crash_report(folders, report).map_err(|_| report.clone()))
}

/// With `FOURFIVE_REHEARSE_CRASH` set, F9 panics here and F10 on another thread, so that what
/// follows can be tested in the program as it is shipped.
pub(crate) fn rehearse(key: Code) {
    let fail = || panic!("this is a rehearsal");
    match key {
        Code::F9 | Code::F10 if env::var_os("FOURFIVE_REHEARSE_CRASH").is_none() => {}
        Code::F9 => fail(),
        Code::F10 => drop(thread::spawn(fail)),
        _ => {}
    }
}
