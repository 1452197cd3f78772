//! What each command does. A command returns its answer; it prints nothing but warnings.

mod history;
mod judge;
mod position;
mod sim;
mod window;

use fourfive_store::Folders;
use fourfive_text::{Describe, Language, Text, tr};

use crate::args::{BlocksArgs, BlocksCommand, Command, GomokuArgs, GomokuCommand};
use crate::console;

pub(crate) struct Context<'a> {
    pub(crate) text: &'a Text,
    pub(crate) folders: Folders,
    /// The language, if the command line names one.
    #[cfg_attr(not(feature = "gui"), expect(dead_code))]
    pub(crate) language: Option<Language>,
}

impl Context<'_> {
    fn failure(&self, fault: impl Describe) -> Failure {
        Failure(fault.describe(self.text))
    }

    fn warn(&self, fault: &impl Describe) {
        console::complain(&tr!(self.text, "cli-warning", message = fault.describe(self.text)));
    }
}

/// Bad input, already put into words. The exit status is 1.
pub(crate) struct Failure(pub(crate) String);

/// A command's answer, for a program and for a person.
pub(crate) struct Report {
    json: serde_json::Value,
    prose: String,
}

impl Report {
    pub(crate) fn render(self, as_json: bool) -> String {
        if as_json { self.json.to_string() } else { console::printable(&self.prose) }
    }
}

pub(crate) fn run(command: Option<Command>, context: &Context) -> Result<Option<Report>, Failure> {
    match command {
        Some(Command::History) => history::list(context).map(Some),
        Some(Command::Blocks(BlocksArgs { command: Some(BlocksCommand::Sim(args)), .. })) => {
            sim::run(&args, context).map(Some)
        }
        Some(Command::Gomoku(GomokuArgs { command: Some(GomokuCommand::Judge(args)), .. })) => {
            judge::run(&args, context).map(Some)
        }
        opening => window::open(opening, context).map(|()| None),
    }
}
