//! The commands that open the window.

use super::{Context, Failure};
use crate::args::Command;

#[cfg(feature = "gui")]
pub(super) fn open(command: Option<Command>, context: &Context) -> Result<(), Failure> {
    use fourfive_app::Start;
    use fourfive_gomoku::Size;

    let start = match command {
        Some(Command::Blocks(args)) => Start::Blocks { mode: args.mode, seed: args.seed },
        Some(Command::Gomoku(args)) => Start::Gomoku {
            rule: args.terms.rule.unwrap_or_default(),
            size: super::position::size(&args.terms, context)?.unwrap_or(Size::GO),
        },
        _ => Start::Home,
    };
    fourfive_app::run(start, &context.folders, context.language)
        .map_err(|fault| context.failure(fault))
}

#[cfg(not(feature = "gui"))]
pub(super) fn open(_: Option<Command>, context: &Context) -> Result<(), Failure> {
    Err(Failure(fourfive_text::tr!(context.text, "cli-no-gui")))
}
