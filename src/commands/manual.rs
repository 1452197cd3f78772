//! `fourfive manual` and `fourfive completions`, which are both made from the help.

use clap_complete::Shell;
use clap_mangen::Man;
use fourfive_text::tr;
use serde_json::json;

use super::{Context, Report};
use crate::help;

pub(super) fn completions(shell: Shell, context: &Context) -> Report {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut help::built(context.text), "fourfive", &mut script);
    report(&script)
}

/// One page in roff, with a section for each command.
pub(super) fn page(context: &Context) -> Report {
    let (mut command, mut page) =
        (help::command(context.text).disable_help_subcommand(true), Vec::new());
    command.build();
    let man = Man::new(command.clone()).section("6");
    [Man::render_title, Man::render_name_section]
        .iter()
        .try_for_each(|render| render(&man, &mut page))
        .expect("memory can be written to");
    let heading = format!(".SH {}", tr!(context.text, "help-manual-name"));
    let mut page = String::from_utf8_lossy(&page).replace(".SH NAME", &heading).into_bytes();
    add_sections(&command, &mut page);
    report(&page)
}

fn add_sections(command: &clap::Command, page: &mut Vec<u8>) {
    let (man, mut parts) = (Man::new(command.clone()), Vec::new());
    let renderers = [
        Man::render_synopsis_section,
        Man::render_description_section,
        Man::render_extra_section,
        Man::render_options_section,
    ];
    renderers
        .iter()
        .try_for_each(|render| render(&man, &mut parts))
        .expect("memory can be written to");
    let name = command.get_bin_name().unwrap_or(command.get_name());
    page.extend(format!(".SH \"{}\"\n", name.to_uppercase()).bytes());
    // The library gives each part a heading of its own, in English.
    for line in String::from_utf8_lossy(&parts).lines() {
        page.extend(if line.starts_with(".SH") { ".PP" } else { line }.bytes().chain([b'\n']));
    }
    command.get_subcommands().for_each(|subcommand| add_sections(subcommand, page));
}

fn report(text: &[u8]) -> Report {
    // A tab is one of the control characters that are never printed.
    let prose = String::from_utf8_lossy(text).trim_end().replace('\t', "    ");
    Report { json: json!({ "text": prose }), prose }
}
