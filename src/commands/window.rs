//! The commands that open the window.

use super::{Context, Failure};
use crate::args::Args;

#[cfg(feature = "gui")]
pub(super) fn open(args: &Args, context: &Context) -> Result<(), Failure> {
    use fourfive_blocks::{Agent, Level};
    use fourfive_desktop::Start;
    use fourfive_disk::{
        is_backup, is_importable, is_replay, is_rules, read_record_file, read_replay, read_rules,
    };
    use fourfive_gomoku::{Overrides, Size};
    use fourfive_store::FileError;

    use crate::args::Command;

    let start = match (&args.command, &args.file) {
        (Some(Command::Blocks(args)), _) => {
            let opponent = args.computer.map(Agent::Computer);
            let first = if args.watch { Agent::Computer(Level::HIGHEST) } else { Agent::Person };
            Start::Blocks {
                mode: args.mode,
                rules: args
                    .rules
                    .as_ref()
                    .map(|it| super::sim::rules_for(args.mode, it, context))
                    .transpose()?,
                seed: args.seed,
                agents: [first, opponent.unwrap_or(first)],
            }
        }
        (Some(Command::Gomoku(args)), _) => {
            let rule = args.terms.rule.unwrap_or_default();
            Start::Gomoku {
                rule,
                size: super::position::size(&args.terms, context)?
                    .or(rule.own_size())
                    .unwrap_or(Size::GO),
                computer: args.computer,
            }
        }
        (Some(Command::Join(args)), _) => {
            Start::Room(super::room::link(&args.link, context)?, super::join::name(args, context)?)
        }
        (_, Some(path)) if is_backup(path) => Start::Backup(path.clone()),
        (_, Some(path)) if is_importable(path) => Start::Import(path.clone()),
        (_, Some(path)) if is_replay(path) => {
            Start::Replay(read_replay(path).map_err(|fault| context.failure(fault))?.into())
        }
        (_, Some(path)) if is_rules(path) => {
            Start::Rules(read_rules(path).map_err(|fault| context.failure(fault))?)
        }
        (_, Some(path)) => {
            let name = path.display().to_string();
            let mut overrides = Overrides::roomy();
            overrides.country = context.text.language().country();
            let file =
                read_record_file(path, &overrides).map_err(|fault| context.failure(fault))?;
            // With nothing else to choose, a broken game is better told here than in an empty window.
            let is_sound = file.peek(0).is_ok_and(|record| record.game_at(record.end()).is_ok());
            if file.count() == 1 && !is_sound {
                file.clone()
                    .open(0)
                    .map_err(|fault| context.failure(FileError::broken(&name, fault)))?;
            }
            // Save must find the file again from any folder.
            let name = std::path::absolute(path).map_or(name, |path| path.display().to_string());
            Start::Study { name, file }
        }
        _ => Start::Home,
    };
    fourfive_desktop::run(start, &context.folders, context.language)
        .inspect_err(|fault| fault.announce(context.text))
        .map_err(|fault| context.failure(fault))
}

#[cfg(not(feature = "gui"))]
pub(super) fn open(_: &Args, context: &Context) -> Result<(), Failure> {
    Err(Failure(fourfive_text::tr!(context.text, "cli-no-gui")))
}
