//! Parsing the command line, with help in the player's language.

use clap::{CommandFactory, FromArgMatches};
use fourfive_text::{Text, tr};

use crate::args::Args;

/// Exits with status 2 on wrong usage, and with 0 after printing help.
pub(crate) fn parse(text: &Text) -> Args {
    let matches = translate(Args::command(), text).get_matches();
    Args::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

fn translate(command: clap::Command, text: &Text) -> clap::Command {
    let name = command.get_name().to_owned();
    command
        .about(tr!(text, &format!("help-{name}")))
        .after_help(tr!(text, &format!("help-{name}-more")))
        .max_term_width(100)
        .mut_args(|arg| {
            let help = tr!(text, &format!("help-arg-{}", arg.get_id()));
            arg.help(help)
        })
        .mut_subcommands(|subcommand| translate(subcommand, text))
}

#[test]
fn every_command_and_flag_has_help_in_every_language() {
    for &language in fourfive_text::Language::ALL {
        // Looking up a message that is missing panics in a test.
        let command = translate(Args::command(), &Text::new(language));
        assert!(command.get_about().is_some());
        command.debug_assert();
    }
}
