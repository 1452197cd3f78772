//! Ending a program together with all that it has started, such as the engine behind a wrapper
//! script. That must happen even if we are killed, when none of our own code runs.

pub(crate) use self::system::Tether;

#[cfg(unix)]
mod system {
    use std::io::{self, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    /// The program leads a process group, which Ctrl+C at our terminal does not reach. So a shell,
    /// in a group of its own, waits on a pipe from us and then kills the program's group. The system
    /// closes that pipe however we end.
    pub(crate) struct Tether(Child);

    impl Tether {
        pub(crate) fn prepare(command: &mut Command) {
            command.process_group(0);
        }

        /// Drop the tether before waiting for `child`, whose number is then free for another.
        pub(crate) fn new(child: &Child) -> io::Result<Self> {
            let script = format!("trap '' HUP INT TERM; read line; kill -9 -{}", child.id());
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", &script]).env_clear().process_group(0);
            shell
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .map(Self)
        }
    }

    impl Drop for Tether {
        fn drop(&mut self) {
            // Closing the pipe would not do while a program that another thread starts has a copy.
            self.0.stdin.take().map(|mut pipe| pipe.write_all(b"\n"));
            self.0.wait().ok();
        }
    }
}

#[cfg(windows)]
mod system {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    /// A job whose processes are killed when its handle is closed, as it is however we end.
    pub(crate) struct Tether {
        _job: Job,
    }

    impl Tether {
        pub(crate) fn prepare(command: &mut Command) {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            command.creation_flags(CREATE_NO_WINDOW);
        }

        pub(crate) fn new(child: &Child) -> io::Result<Self> {
            let job =
                Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
            job.assign_process(child.as_raw_handle() as isize)?;
            Ok(Self { _job: job })
        }
    }
}
