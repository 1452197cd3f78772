//! `fourfive gomoku library`.

mod explore;
mod import;
mod search;

use fourfive_disk::{DiskLibrary, open_library};
use fourfive_library::{Fault, Library};
use fourfive_text::{Describe, tr};
use serde_json::json;

use super::{Context, Failure, Report};
use crate::args::LibraryCommand;
use crate::table::aligned;

pub(super) fn run(command: &LibraryCommand, context: &Context) -> Result<Report, Failure> {
    let (text, library) = (context.text, &mut open_library(&context.folders));
    match command {
        LibraryCommand::Import(args) => import::run(args, library, context),
        LibraryCommand::Explore(args) => {
            explore::run(args, with_own_games(library, context), context)
        }
        LibraryCommand::Search(args) => {
            search::run(args, with_own_games(library, context), context)
        }
        LibraryCommand::List => list(with_own_games(library, context), context),
        LibraryCommand::Rename { old, new } => {
            wait(library.rename(old, new), context)?;
            Ok(Report {
                json: json!({ "name": new.trim() }),
                prose: tr!(text, "library-renamed", name = new.trim()),
            })
        }
        LibraryCommand::Remove { name } => {
            let count = wait(library.remove(name), context)?;
            Ok(Report {
                json: json!({ "removed": count }),
                prose: tr!(text, "library-removed", name = name, count = count),
            })
        }
    }
}

fn wait<T>(work: impl Future<Output = Result<T, Fault>>, context: &Context) -> Result<T, Failure> {
    pollster::block_on(work).map_err(|fault| context.failure(fault))
}

/// Without them, the collections can still be read.
fn with_own_games<'a>(
    library: &'a mut Library<DiskLibrary>,
    context: &Context,
) -> &'a mut Library<DiskLibrary> {
    if let Err(fault @ (Fault::History(_) | Fault::Store(..))) =
        pollster::block_on(library.follow_history())
    {
        context.warn(&fault.describe(context.text));
    }
    library
}

fn list(library: &mut Library<DiskLibrary>, context: &Context) -> Result<Report, Failure> {
    let overview = wait(library.overview(), context)?;
    let collections =
        overview.collections.iter().map(|it| json!({ "name": it.name, "games": it.games }));
    let json = json!({ "games": overview.games(), "own_games": overview.own_games, "collections": Vec::from_iter(collections) });
    let named = overview.collections.iter().map(|it| (it.name.clone(), it.games));
    let rows = named.chain([(tr!(context.text, "library-own"), overview.own_games)]);
    Ok(Report {
        json,
        prose: aligned(
            rows.map(|(name, count)| [name, tr!(context.text, "game-count", count = count)]),
        ),
    })
}
