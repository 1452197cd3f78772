//! Parsing the command line, with help in the player's language.

use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, CommandFactory, FromArgMatches};
use fourfive_blocks::Mode;
use fourfive_text::{Text, tr};

use crate::args::{Args, Command};
use crate::usage;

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

/// The same, with what clap adds of its own accord in the player's language too.
pub(crate) fn built(text: &Text) -> clap::Command {
    let mut command = command(text);
    command.build();
    translate_additions(command, text)
}

/// Exits with status 2 on wrong usage, and with 0 after printing help.
pub(crate) fn parse(text: &Text) -> Args {
    let mut command = built(text);
    let matches = command.try_get_matches_from_mut(std::env::args_os());
    let matches = matches.unwrap_or_else(|error| usage::exit(&error, text));
    let refuse = |message: String| usage::refuse(&message, None, text);
    if let Some(flag) = misplaced_flag(&command, &matches) {
        refuse(tr!(text, "cli-misplaced", flag = flag));
    }
    let args = Args::from_arg_matches(&matches).unwrap_or_else(|error| usage::exit(&error, text));
    if let Some(word) = args.file.as_ref().filter(|word| !crate::args::is_file(word.as_os_str())) {
        refuse(tr!(text, "cli-unknown-word", word = word.display().to_string()));
    }
    if let Some(Command::Blocks(blocks)) = &args.command
        && (blocks.watch && !blocks.mode.has_bot()
            || blocks.computer.is_some() && blocks.mode != Mode::Versus)
    {
        refuse(tr!(text, "cli-no-bot"));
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
        name if matches!(parent, "admin" | "library" | "tournament") => format!("{parent}-{name}"),
        name => name.to_owned(),
    };
    command
        .about(tr!(text, &format!("help-{name}")))
        .after_help(tr!(text, &format!("help-{name}-more")))
        .subcommand_value_name(tr!(text, "help-any-command"))
        .mut_args(|arg| translate_arg(arg, text))
        .mut_subcommands(|subcommand| translate(subcommand, &name, text))
}

fn translate_arg(arg: Arg, text: &Text) -> Arg {
    let mut help = vec![tr!(text, &format!("help-arg-{}", arg.get_id()))];
    let heading = if arg.is_positional() { "help-arguments" } else { "help-options" };
    let arg = arg.help_heading(tr!(text, heading));
    if !arg.get_action().takes_values() {
        return arg.help(help.concat());
    }
    let default = arg.get_default_values().first();
    help.extend(default.map(|value| tr!(text, "help-default", value = value.to_string_lossy())));
    let choices = arg.get_possible_values();
    if !choices.is_empty() {
        let values = Vec::from_iter(choices.iter().map(|choice| choice.get_name())).join(", ");
        help.push(tr!(text, "help-choices", values = values));
    }
    arg.help(help.join(" ")).hide_default_value(true).hide_possible_values(true)
}

/// The headings, the line of usage and the `help` command, of a command that is built.
fn translate_additions(mut command: clap::Command, text: &Text) -> clap::Command {
    if command.get_name() == "help" {
        command = command.about(tr!(text, "help-help"));
    }
    // Under `help`, clap has made bare copies of all the commands.
    command = command.subcommand_value_name(tr!(text, "help-any-command"));
    let (heading, synopsis) =
        (tr!(text, "help-usage"), usage::synopsis(&command.render_usage().to_string(), text));
    command
        .max_term_width(100)
        .help_template(format!("{{about}}\n\n{heading} {synopsis}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(tr!(text, "help-commands"))
        .mut_subcommands(|subcommand| translate_additions(subcommand, text))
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

#[test]
fn no_help_in_chinese_has_claps_english_words() {
    fn check(command: &mut clap::Command) {
        let help = command.render_long_help().to_string();
        let english = "Usage|Commands|Arguments|Options|OPTIONS|COMMAND|Print|default|possible";
        assert!(english.split('|').all(|word| !help.contains(word)), "{help}");
        command.get_subcommands_mut().for_each(check);
    }
    check(&mut built(&Text::new(fourfive_text::Language::Chinese)));
}
