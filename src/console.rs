//! Standard output and standard error, neither of which may cause a panic.

use std::io::{self, Write};

use fourfive_text::{Describe, Text, tr};

/// Bad input, already put into words. The exit status is 1.
pub(crate) struct Failure(pub(crate) String);

pub(crate) fn print(output: &str, text: &Text) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    written(writeln!(stdout, "{output}").and_then(|()| stdout.flush()), text)
}

/// Puts a failure to write to standard output into words.
pub(crate) fn written(result: io::Result<()>, text: &Text) -> Result<(), Failure> {
    match result {
        // A reader such as `head` may stop early; that is its right.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure(tr!(text, "cli-cannot-print", cause = error.describe(text))))
        }
        _ => Ok(()),
    }
}

pub(crate) fn complain(message: &str) {
    writeln!(io::stderr(), "{}", printable(message)).ok();
}

/// Words quoted from a file must not be able to steer the terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|mark: char| mark.is_control() && mark != '\n', "\u{FFFD}")
}

/// On Windows, joins the console of the shell that started the program, if there is one.
pub(crate) fn attach() {
    #[cfg(windows)]
    #[expect(unsafe_code, reason = "the standard library has no way to attach a console")]
    {
        const ATTACH_PARENT_PROCESS: u32 = u32::MAX;
        #[link(name = "kernel32")]
        unsafe extern "system" {
            // It takes a plain number, and with no console to join it only reports failure.
            safe fn AttachConsole(process: u32) -> i32;
        }
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}
