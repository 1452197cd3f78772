//! `fourfive gomoku convert`.

use std::path::Path;

use fourfive_gomoku::{Opened, Record, Rule, Side, Size};
use fourfive_store::{Format, write_record};
use fourfive_text::tr;
use serde_json::json;

use super::{Context, Failure, Report, position};
use crate::args::ConvertArgs;

pub(super) fn run(args: &ConvertArgs, context: &Context) -> Result<Report, Failure> {
    let unknown =
        || Failure(tr!(context.text, "unknown-format", file = args.output.display().to_string()));
    let format = Format::of(&args.output).ok_or_else(unknown)?;
    let Opened { mut record, game, .. } = position::open(&args.position, context)?;
    record.result = game.position().outcome().filter(|_| record.result.is_none()).or(record.result);
    write(&record, &args.output, format, context)
}

pub(super) fn write(
    record: &Record,
    file: &Path,
    format: Format,
    context: &Context,
) -> Result<Report, Failure> {
    write_record(file, format, record, record.end()).map_err(|fault| context.failure(fault))?;
    let name = file.display().to_string();
    let lost: Vec<String> = left_out(record, format).map(|id| tr!(context.text, id)).collect();
    if !lost.is_empty() {
        let lost = lost.join(&tr!(context.text, "list-separator"));
        context.warn(&tr!(context.text, "record-left-out", file = &name, parts = lost));
    }
    let json = json!({ "output": name, "format": format.extension() });
    Ok(Report { json, prose: tr!(context.text, "saved-to", file = &name) })
}

/// The names of the parts of `record` that would not be read back from `format`.
fn left_out(record: &Record, format: Format) -> impl Iterator<Item = &'static str> {
    let (is_simple, is_list) =
        (matches!(format, Format::Psq | Format::List), format == Format::List);
    let is_undecided =
        || record.game_at(record.end()).is_ok_and(|game| game.position().outcome().is_none());
    let parts = [
        ("part-annotations", is_simple && record.is_annotated()),
        ("part-rule", is_simple && record.rule != Rule::default()),
        ("part-result", is_simple && record.result.is_some() && is_undecided()),
        ("part-size", is_list && record.size() != Size::STANDARD),
        ("part-names", is_list && Side::BOTH.into_iter().any(|side| record.player(side).is_some())),
    ];
    parts.into_iter().filter_map(|(id, is_lost)| is_lost.then_some(id))
}
