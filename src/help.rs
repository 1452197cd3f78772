//! Parsing the command line, with help in the player's language.

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, CommandFactory, FromArgMatches};
use fourfive_blocks::Mode;
use fourfive_text::{Text, tr};

use crate::args::{Args, Command};

/// The whole command line, with its help.
pub(crate) fn command(text: &Text) -> clap::Command {
    // Clap's own two flags have help in English only.
    let flag = |name: &'static str, short, action| {
        Arg::new(name).short(short).long(name).action(action).display_order(99)
    };
    let command = Args::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true))
        .arg(flag("version", 'V', ArgAction::Version));
    translate(command, "", text)
}

/// Exits with status 2 on wrong usage, and with 0 after printing help.
pub(crate) fn parse(text: &Text) -> Args {
    let mut command = command(text);
    let matches = command.get_matches_mut();
    if let Some(flag) = misplaced_flag(&command, &matches) {
        command.error(ErrorKind::ArgumentConflict, tr!(text, "cli-misplaced", flag = flag)).exit();
    }
    let args = Args::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    if let Some(word) =
        args.file.as_ref().filter(|word| !crate::commands::is_file(word.as_os_str()))
    {
        let message = tr!(text, "cli-unknown-word", word = word.display().to_string());
        command.error(ErrorKind::InvalidSubcommand, message).exit();
    }
    if let Some(Command::Blocks(blocks)) = &args.command
        && (blocks.watch && !blocks.mode.has_bot()
            || blocks.computer.is_some() && blocks.mode != Mode::Versus)
    {
        command.error(ErrorKind::ArgumentConflict, tr!(text, "cli-no-bot")).exit();
    }
    args
}

/// A flag of a command that was given a subcommand, where it would have no effect. Clap's own check
/// for this refuses global flags too.
fn misplaced_flag(command: &clap::Command, matches: &ArgMatches) -> Option<String> {
    let (name, inner) = matches.subcommand()?;
    let is_given = |arg: &&Arg| {
        let is_known = matches.ids().any(|id| id == arg.get_id());
        !arg.is_global_set()
            && is_known
            && matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine)
    };
    let here = command.get_arguments().find(is_given).map(ToString::to_string);
    here.or_else(|| misplaced_flag(command.find_subcommand(name)?, inner))
}

fn translate(command: clap::Command, parent: &str, text: &Text) -> clap::Command {
    let name = match command.get_name() {
        // Both games have these.
        shared @ ("match" | "review") => format!("{parent}-{shared}"),
        name => name.to_owned(),
    };
    command
        .about(tr!(text, &format!("help-{name}")))
        .after_help(tr!(text, &format!("help-{name}-more")))
        .max_term_width(100)
        .help_template(format!(
            "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
            tr!(text, "help-usage")
        ))
        .subcommand_help_heading(tr!(text, "help-commands"))
        .mut_args(|arg| {
            let help = tr!(text, &format!("help-arg-{}", arg.get_id()));
            let heading = if arg.is_positional() { "help-arguments" } else { "help-options" };
            arg.help(help).help_heading(tr!(text, heading))
        })
        .mut_subcommands(|subcommand| translate(subcommand, &name, text))
}

#[test]
fn every_command_and_flag_has_help_in_every_language() {
    for &language in fourfive_text::Language::ALL {
        // Looking up a message that is missing panics in a test.
        let command = command(&Text::new(language));
        assert!(command.get_about().is_some());
        command.debug_assert();
    }
}
