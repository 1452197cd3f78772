//! Another program, spoken to a line at a time, with no wait that cannot be broken off.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use fourfive_common::Stop;
use fourfive_jobs::{Fault, Program};

use crate::lines::lines;
use crate::tether::Tether;

/// How soon a raised [`Stop`] is noticed.
const POLL: Duration = Duration::from_millis(4);

/// A running program. It is killed, with all that it has started, when this is dropped or we end.
pub(crate) struct Process {
    child: Child,
    tether: Option<Tether>,
    input: SyncSender<String>,
    output: Receiver<String>,
    line_end: &'static str,
}

impl Process {
    /// No shell runs it. Each line that is sent ends in `line_end`.
    pub(crate) fn start(program: &Program, line_end: &'static str) -> io::Result<Self> {
        let words = program.words().ok_or_else(|| io::Error::other("a quote is not closed"))?;
        let (program, arguments) =
            words.split_first().ok_or_else(|| io::Error::other("the command is empty"))?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        Tether::prepare(&mut command);
        let mut child = command.spawn()?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((input, to_write), (read, output)) =
            (mpsc::sync_channel::<String>(64), mpsc::sync_channel(256));
        // Each pipe has a thread, because a program that has hung would block either for ever.
        thread::spawn(move || {
            to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes()))
        });
        thread::spawn(move || lines(stdout).try_for_each(|line| read.send(line)));
        let mut process = Self { child, tether: None, input, output, line_end };
        process.tether = Some(Tether::new(&process.child)?);
        Ok(process)
    }

    /// A program that no longer reads is found out when it fails to answer.
    pub(crate) fn send(&self, lines: &[String]) {
        self.input.try_send(lines.join(self.line_end) + self.line_end).ok();
    }

    /// The next line that the program writes.
    pub(crate) fn receive(&self, deadline: Instant, stop: &Stop) -> Result<String, Fault> {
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

    /// Sends a last line, and gives the program the second that Gomocup allows to exit by itself.
    pub(crate) fn end(self, farewell: &str) {
        self.send(&[farewell.to_owned()]);
        let deadline = Instant::now() + Duration::from_secs(1);
        while self.receive(deadline, &Stop::default()).is_ok() {}
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        drop(self.tether.take());
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
