//! `fourfive gomoku convert`.

use std::path::Path;

use fourfive_disk::{write_collection, write_record};
use fourfive_gomoku::{Opened, Record, RecordFile, Rule, Side, Size};
use fourfive_store::{FileError, Format};
use fourfive_text::{Describe, tr};
use serde_json::json;

use super::position::{self, Input};
use super::{Context, Failure, Report};
use crate::args::ConvertArgs;

pub(super) fn run(args: &ConvertArgs, context: &Context) -> Result<Report, Failure> {
    let output = &args.output;
    let unknown =
        || Failure(tr!(context.text, "unknown-format", file = output.display().to_string()));
    let format = Format::of(output).ok_or_else(unknown)?;
    let input = position::read(&args.position, context)?;
    let is_own_input = input.comes_from(output);
    let mut lost = Vec::from_iter(unread_parts(&input.file));

    if format == Format::Sgf && input.file.count() > 1 && args.position.game_number.is_none() {
        let (records, warnings) = every_game(&input, &mut lost);
        if is_own_input {
            refuse_loss(output, lost, context)?;
        }
        write_collection(output, &records).map_err(|fault| context.failure(fault))?;
        warnings.iter().for_each(|warning| context.warn(&warning.describe(context.text)));
        return Ok(saved(output, format, records.len(), context));
    }

    lost.extend((input.file.count() > 1).then_some("part-other-games"));
    let opened = input.open(context)?;
    lost.extend(opened.dropped.is_some().then_some("part-last-move"));
    // A library has no place for a result, and one that the board shows is not lost.
    let record = if format == Format::RenLib { opened.record } else { with_result(opened) };
    if is_own_input {
        lost.extend(left_out(&record, format));
        let is_beyond =
            format == Format::RenLib && record.to_renlib().is_ok_and(|(_, is_whole)| !is_whole);
        lost.extend(is_beyond.then_some("part-beyond-renlib"));
        lost.extend(matches!(format, Format::Svg | Format::Png).then_some("part-record"));
        refuse_loss(output, lost, context)?;
    }
    write(&record, output, format, context)
}

/// The games of a collection, and what there is to say of those that are not copied as they were.
fn every_game(input: &Input, lost: &mut Vec<&'static str>) -> (Vec<Record>, Vec<FileError>) {
    let (name, file) = (&input.name, &input.file);
    let (mut records, mut warnings) = (Vec::new(), FileError::about_file(name, file));
    for index in 0..file.count() {
        match (file.select(index).open(0), file.peek(index)) {
            (Ok(opened), _) => {
                if let Some(fault) = opened.dropped.clone() {
                    lost.push("part-last-move");
                    warnings
                        .push(FileError::move_dropped(&format!("{name} #{}", index + 1), fault));
                }
                records.push(with_result(opened));
            }
            // It breaks the rules, which someone may yet mend.
            (Err(_), Ok(record)) => records.push(record.clone()),
            (Err(_), Err(_)) => {}
        }
    }
    if !file.faults().is_empty() {
        lost.push("part-broken-games");
    }
    (records, warnings)
}

fn with_result(Opened { mut record, game, .. }: Opened) -> Record {
    record.result = record.result.or(game.position().outcome());
    record
}

/// The names of what `file` held, and its records do not.
fn unread_parts(file: &RecordFile) -> impl Iterator<Item = &'static str> {
    let parts = [
        ("part-other-text", file.has_more_than_games()),
        ("part-characters", file.belied_encoding().is_some()),
        ("part-overridden", file.is_overridden()),
    ];
    parts.into_iter().filter_map(|(id, is_lost)| is_lost.then_some(id))
}

fn refuse_loss(file: &Path, mut lost: Vec<&str>, context: &Context) -> Result<(), Failure> {
    if lost.is_empty() {
        return Ok(());
    }
    lost.dedup();
    let (file, parts) = (file.display().to_string(), listed(&lost, context));
    Err(Failure(tr!(context.text, "record-own-input", file = file, parts = parts)))
}

fn listed(parts: &[&str], context: &Context) -> String {
    let parts = Vec::from_iter(parts.iter().map(|id| tr!(context.text, id)));
    parts.join(&tr!(context.text, "list-separator"))
}

pub(super) fn write(
    record: &Record,
    file: &Path,
    format: Format,
    context: &Context,
) -> Result<Report, Failure> {
    let is_whole =
        write_record(file, format, record, record.end()).map_err(|fault| context.failure(fault))?;
    let beyond = (format == Format::RenLib && !is_whole).then_some("part-beyond-renlib");
    let lost = Vec::from_iter(left_out(record, format).chain(beyond));
    if !lost.is_empty() {
        let (name, parts) = (file.display().to_string(), listed(&lost, context));
        context.warn(&tr!(context.text, "record-left-out", file = name, parts = parts));
    }
    Ok(saved(file, format, 1, context))
}

fn saved(file: &Path, format: Format, games: usize, context: &Context) -> Report {
    let name = file.display().to_string();
    let json = json!({ "output": name, "format": format.extension(), "games": games });
    let id = if games == 1 { "saved-to" } else { "saved-games-to" };
    Report { json, prose: tr!(context.text, id, file = &name, count = games) }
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
