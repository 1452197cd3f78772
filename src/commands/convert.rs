//! `fourfive gomoku convert`.

use std::path::Path;

use fourfive_gomoku::Record;
use fourfive_store::{Format, write_record};
use fourfive_text::tr;
use serde_json::json;

use super::{Context, Failure, Report, position};
use crate::args::ConvertArgs;

pub(super) fn run(args: &ConvertArgs, context: &Context) -> Result<Report, Failure> {
    let unknown =
        || Failure(tr!(context.text, "unknown-format", file = args.output.display().to_string()));
    let format = Format::of(&args.output).ok_or_else(unknown)?;
    write(&position::open(&args.position, context)?.record, &args.output, format, context)
}

pub(super) fn write(
    record: &Record,
    file: &Path,
    format: Format,
    context: &Context,
) -> Result<Report, Failure> {
    write_record(file, format, record, record.end()).map_err(|fault| context.failure(fault))?;
    let name = file.display().to_string();
    if matches!(format, Format::Psq | Format::List) && record.is_annotated() {
        context.warn(&tr!(context.text, "record-main-line-only", file = &name));
    }
    let json = json!({ "output": name, "format": format.extension() });
    Ok(Report { json, prose: tr!(context.text, "saved-to", file = &name) })
}
