//! `fourfive join` with no window: a machine plays in a room or a tournament until that is over.

mod club;
mod game;
mod machine;

use std::time::Duration;

use fourfive_blocks::Agent;
use fourfive_gomoku::Terms;
use fourfive_jobs::Program;
use fourfive_protocol::{Door, Name, Player};

use super::switchboard::{Switchboard, new_key};
use super::{Context, Failure, Report, room};
use crate::args::JoinArgs;

const LONGEST_OUTAGE: Duration = Duration::from_secs(60);

/// One run of the command.
struct Visit<'a> {
    context: &'a Context<'a>,
    switchboard: Switchboard,
    player: Player,
    agent: Agent,
    program: Option<Program>,
    /// What messages call the machine.
    own_name: String,
    pace: Duration,
}

pub(super) fn name(args: &JoinArgs, context: &Context) -> Result<Option<Name>, Failure> {
    args.name.as_deref().map(Name::new).transpose().map_err(|fault| context.failure(fault))
}

pub(super) fn run(args: &JoinArgs, context: &Context) -> Result<Report, Failure> {
    let program = args.engine.clone().map(Program);
    let own_name = args
        .computer
        .map(Terms::computer_name)
        .or(program.as_ref().map(Program::name))
        .unwrap_or_default();
    let usual =
        || Name::new(&String::from_iter(own_name.chars().take(Name::LONGEST))).unwrap_or_default();
    let name = name(args, context)?.unwrap_or_else(usual);
    // Each run is a player of its own, so two can share a data folder.
    let player = Player {
        secret: new_key(),
        name,
        handling: Default::default(),
        idle: false,
        bot: true,
        pass: None,
    };
    let mut visit = Visit {
        context,
        switchboard: Switchboard::new(),
        player,
        agent: args.computer.map_or(Agent::Outside, Agent::Computer),
        program,
        own_name,
        pace: Duration::from_millis(args.pace.unwrap_or(0).into()),
    };
    if let Some(pool) = args.pair {
        return visit.play_a_stranger(room::address(&args.link, context)?, pool);
    }
    match room::link(&args.link, context)? {
        link if link.door == Door::Tournament => visit.play_a_tournament(&link),
        link => visit.play(link),
    }
}
