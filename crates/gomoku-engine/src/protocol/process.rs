//! Another program, spoken to a line at a time, with no wait that cannot be broken off.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::{Fault, wire};
use crate::Stop;

/// How soon a raised [`Stop`] is noticed.
const POLL: Duration = Duration::from_millis(4);

pub(super) struct Process {
    child: Child,
    input: SyncSender<String>,
    output: Receiver<String>,
}

/// The words of a command line. The path of a file is one word, whatever it holds.
pub(super) fn words(command: &str) -> Option<Vec<String>> {
    if Path::new(command).is_file() {
        return Some(vec![command.to_owned()]);
    }
    // On Windows a backslash is part of a path, and escapes nothing.
    shlex::split(&if cfg!(windows) { command.replace('\\', "/") } else { command.to_owned() })
}

impl Process {
    pub(super) fn start(command_line: &str) -> Result<Self, Fault> {
        let refused = |cause| Fault::NotStarted(io::Error::other(cause));
        let words = words(command_line).ok_or_else(|| refused("a quote is not closed"))?;
        let (program, arguments) =
            words.split_first().ok_or_else(|| refused("the command is empty"))?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let mut child = command.spawn().map_err(Fault::NotStarted)?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((input, to_write), (read, output)) =
            (mpsc::sync_channel::<String>(64), mpsc::sync_channel(256));
        // Each pipe has a thread, because a program that has hung would block either for ever.
        thread::spawn(move || {
            to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes()))
        });
        thread::spawn(move || wire::lines(stdout).try_for_each(|line| read.send(line)));
        Ok(Self { child, input, output })
    }

    /// A program that no longer reads is found out when it fails to answer.
    pub(super) fn send(&self, lines: &[String]) {
        self.input.try_send(lines.join("\r\n") + "\r\n").ok();
    }

    pub(super) fn receive(&self, deadline: Instant, stop: &Stop) -> Result<String, Fault> {
        loop {
            if stop.is_raised() {
                return Err(Fault::Stopped);
            }
            if Instant::now() >= deadline {
                return Err(Fault::Silent);
            }
            match self.output.recv_timeout(POLL) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Exited),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    /// Gives the program a moment to exit by itself.
    pub(super) fn end(self) {
        self.send(&["END".to_owned()]);
        let deadline = Instant::now() + Duration::from_millis(300);
        while self.receive(deadline, &Stop::default()).is_ok() {}
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
