//! Wrong usage, in the player's language. Clap finds the fault, but words it in English alone.

use std::error::Error as _;
use std::process;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use fourfive_text::{Text, tr};

use crate::console;

/// Exits with status 2, or with 0 if the "error" is the help or the version.
pub(crate) fn exit(error: &clap::Error, text: &Text) -> ! {
    if !error.use_stderr() {
        error.exit();
    }
    let part = |kind| part(error, kind);
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let lines = [
        Some(fault(error, text)),
        error.source().map(|cause| expectation(&cause.to_string(), text)),
        part(ContextKind::ValidValue).map(|values| tr!(text, "help-choices", values = values)),
        suggestions
            .into_iter()
            .find_map(part)
            .map(|words| tr!(text, "usage-similar", words = words)),
    ];
    let message = Vec::from_iter(lines.into_iter().flatten()).join("\n  ");
    refuse(&message, part(ContextKind::Usage), text)
}

/// Exits with status 2. `usage` is the line that clap renders.
pub(crate) fn refuse(message: &str, usage: Option<String>, text: &Text) -> ! {
    let paragraphs = [
        Some(tr!(text, "cli-error", message = message)),
        usage.map(|line| format!("{} {}", tr!(text, "help-usage"), synopsis(&line, text))),
        Some(tr!(text, "usage-see-help")),
    ];
    console::complain(&Vec::from_iter(paragraphs.into_iter().flatten()).join("\n\n"));
    process::exit(2)
}

/// Clap's line of usage, without its heading and its one fixed word.
pub(crate) fn synopsis(line: &str, text: &Text) -> String {
    line.trim_start_matches("Usage:").trim().replace("[OPTIONS]", &tr!(text, "help-any-options"))
}

fn part(error: &clap::Error, kind: ContextKind) -> Option<String> {
    let words = match error.get(kind)? {
        ContextValue::Strings(words) => words.join(", "),
        other => other.to_string(),
    };
    (!words.is_empty()).then_some(words)
}

fn fault(error: &clap::Error, text: &Text) -> String {
    let [argument, value, other, command] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::PriorArg,
        ContextKind::InvalidSubcommand,
    ]
    .map(|kind| part(error, kind).unwrap_or_default());
    let id = match error.kind() {
        ErrorKind::UnknownArgument => "usage-unknown-argument",
        ErrorKind::InvalidSubcommand => "usage-unknown-command",
        ErrorKind::InvalidValue if value.is_empty() => "usage-no-value",
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => "usage-bad-value",
        ErrorKind::TooManyValues => "usage-extra-value",
        ErrorKind::MissingRequiredArgument => "usage-missing",
        ErrorKind::ArgumentConflict if argument == other => "usage-repeated",
        ErrorKind::ArgumentConflict => "usage-conflict",
        ErrorKind::InvalidUtf8 => "usage-not-text",
        _ => "usage-other",
    };
    tr!(text, id, argument = argument, value = value, other = other, command = command)
}

/// Our own parsers fail with the id of a message. Clap's are all for whole numbers, and give a range
/// only as text: `9 is not in 1..=8`.
fn expectation(cause: &str, text: &Text) -> String {
    match cause.rsplit(' ').next().and_then(|range| range.split_once("..=")) {
        Some((least, most)) => tr!(text, "expected-range", least = least, most = most),
        None if cause.starts_with("expected-") => tr!(text, cause),
        None => tr!(text, "expected-number"),
    }
}
