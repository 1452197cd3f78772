//! The command of an outside engine or bot.

use std::path::Path;

/// The path of a program, or a command line with shell quotes. It belongs to one device, and so is
/// kept beside a game and never in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program(pub String);

impl Program {
    /// The program and its arguments, unless a quote is not closed. The path of a file is one word,
    /// whatever it holds.
    pub fn words(&self) -> Option<Vec<String>> {
        let Self(command) = self;
        if Path::new(command).is_file() {
            return Some(vec![command.clone()]);
        }
        // On Windows a backslash is part of a path, and escapes nothing.
        shlex::split(&if cfg!(windows) { command.replace('\\', "/") } else { command.clone() })
    }

    /// What to call it: the command without its folder, or the prefix that Gomocup asks for.
    pub fn name(&self) -> String {
        let mut words = self.words().unwrap_or_else(|| vec![self.0.clone()]);
        if let Some(program) = words.first_mut() {
            let file = Path::new(program).file_name().unwrap_or_default().to_string_lossy();
            *program = file.trim_end_matches(".exe").trim_start_matches("pbrain-").to_owned();
        }
        words.join(" ")
    }
}
