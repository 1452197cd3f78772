//! The `fourfive` program: opens the window, or runs one command and exits.

// A window program on Windows gets no console; `console::attach` borrows one for commands.
#![windows_subsystem = "windows"]

mod args;
mod commands;
mod console;
mod help;
mod table;
mod usage;

use std::env;
use std::process::ExitCode;

use fourfive_disk::{Folders, peek_settings};
use fourfive_text::{Text, tr};

use crate::commands::Context;

fn main() -> ExitCode {
    console::attach();
    let folders = Folders::locate();
    // The help is translated, so the language must be known before the rest is parsed.
    let language = args::find_language(env::args_os());
    let text = Text::new(language.unwrap_or_else(|| peek_settings(&folders).language.resolve()));
    let args = help::parse(&text);
    let context = Context { text: &text, folders, language: args.lang };

    let done = commands::run(&args, &context).and_then(|report| match report {
        Some(report) => console::print(&report.render(args.json), &text),
        None => Ok(()),
    });
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            console::complain(&tr!(text, "cli-error", message = failure.0));
            ExitCode::FAILURE
        }
    }
}
