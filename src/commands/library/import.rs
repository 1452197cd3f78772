//! `fourfive gomoku library import`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fourfive_disk::DiskLibrary;
use fourfive_gomoku::Overrides;
use fourfive_gomoku_engine::Stop;
use fourfive_library::{Import, Library, Progress};
use fourfive_text::{Describe, tr};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use signal_hook::consts::TERM_SIGNALS;

use super::wait;
use crate::args::ImportArgs;
use crate::commands::{Context, Failure, Report, position};

const STEPS: u64 = 1000;

pub(super) fn run(
    args: &ImportArgs,
    library: &mut Library<DiskLibrary>,
    context: &Context,
) -> Result<Report, Failure> {
    let text = context.text;
    let overrides = Overrides {
        rule: args.terms.rule,
        fallback_rule: args.assume,
        size: position::size(&args.terms, context)?,
        country: text.language().country(),
        ..Overrides::default()
    };
    let import =
        Import { paths: args.paths.clone(), collection: args.collection.clone(), overrides };
    let (stop, is_interrupted) = (Stop::default(), Arc::new(AtomicBool::new(false)));
    for &signal in TERM_SIGNALS {
        // The first lets it store what it has read, and a second ends it at once.
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&is_interrupted)).ok();
        signal_hook::flag::register(signal, Arc::clone(&is_interrupted)).ok();
    }
    let style =
        ProgressStyle::with_template("{bar:30} {msg}").expect("the template is well formed");
    let bar = ProgressBar::new(STEPS).with_style(style);
    let show = |progress: &Progress| {
        if !progress.rejections.is_empty() {
            bar.suspend(|| {
                progress
                    .rejections
                    .iter()
                    .for_each(|rejection| context.warn(&rejection.describe(text)))
            });
        }
        bar.set_position((progress.share * STEPS as f32) as u64);
        bar.set_message(progress.describe(text));
        if is_interrupted.load(Relaxed) {
            stop.raise();
        }
    };
    let last = wait(library.import(&import, &stop, &mut |progress| show(&progress)), context);
    let last = last.inspect(|last| show(last));
    bar.finish_and_clear();
    let last = last?;
    last.remarks(text).iter().for_each(|remark| context.warn(remark));
    let prose = format!("{}: {}", last.collection, last.describe(text));
    if last.was_stopped {
        return Err(Failure(format!("{prose} {}", tr!(text, "import-cancelled"))));
    }
    let Progress { added, duplicates, rejected, skipped, collection, .. } = last;
    let json = json!({ "added": added, "duplicates": duplicates, "rejected": rejected, "skipped": skipped, "collection": collection });
    Ok(Report { json, prose })
}
