//! `fourfive join` with no window: a machine takes a seat, and plays until the game is over.

mod machine;

use std::time::Duration;

use fourfive_blocks::{Agent, Game};
use fourfive_client::{Client, Event, Finished};
use fourfive_disk::DiskStore;
use fourfive_gomoku::{Contest, Terms};
use fourfive_jobs::Program;
use fourfive_protocol::{Key, Name, Player, Refusal, Request, Stage};
use fourfive_store::{AnyGame, Leaving, Reply, Store};
use fourfive_text::{Describe, tr};

use self::machine::Machine;
use super::switchboard::Switchboard;
use super::{Context, Failure, Report, room};
use crate::args::JoinArgs;

const LONGEST_OUTAGE: Duration = Duration::from_secs(60);
const LONGEST_SAVE: Duration = Duration::from_secs(10);

pub(super) fn name(args: &JoinArgs, context: &Context) -> Result<Option<Name>, Failure> {
    args.name.as_deref().map(Name::new).transpose().map_err(|fault| context.failure(fault))
}

pub(super) fn run(args: &JoinArgs, context: &Context) -> Result<Report, Failure> {
    let (text, link, switchboard) =
        (context.text, room::link(&args.link, context)?, Switchboard::new());
    let (agent, program) =
        (args.computer.map_or(Agent::Outside, Agent::Computer), args.engine.clone().map(Program));
    let own_name = args
        .computer
        .map(Terms::computer_name)
        .or(program.as_ref().map(Program::name))
        .unwrap_or_default();
    let usual =
        || Name::new(&String::from_iter(own_name.chars().take(Name::LONGEST))).unwrap_or_default();
    let name = name(args, context)?.unwrap_or_else(usual);

    // Each run is a player of its own, so two can share a data folder.
    let mut secret = [0; 16];
    getrandom::fill(&mut secret).expect("the system has entropy");
    let player = Player { secret: Key(secret), name, handling: Default::default(), idle: false };
    let mut client = Client::new(switchboard.dial.clone(), link, Some(player));
    let mut machine =
        Machine::new(agent, program, Duration::from_millis(args.pace.unwrap_or(0).into()));
    let (mut is_kept, mut fault) = (false, None);
    loop {
        let now = switchboard.now();
        machine.steer(&mut client, now);
        for event in client.update(now) {
            match event {
                Event::Finished(finished) => {
                    keep(finished, agent, context);
                    is_kept = true;
                }
                // It would only choose the same again.
                Event::Refused(Request::Step(_), Refusal::Illegal) => {
                    client.request(Request::Resign, now)
                }
                _ => {}
            }
        }
        if let Some(outage) = client
            .outage()
            .filter(|it| it.is_final || client.room().is_none() || now > it.since + LONGEST_OUTAGE)
        {
            return Err(context.failure(outage.failure.clone()));
        }
        match (client.room(), client.seat()) {
            (Some(_), None) => {
                return Err(Failure(tr!(
                    text,
                    if client.link().is_for_watching {
                        "room-link-watches"
                    } else {
                        "room-is-full"
                    }
                )));
            }
            (Some(room), _) if room.stage == Stage::Finished && is_kept => {
                return fault.map_or(Ok(room::report(&client, room, text)), Err);
            }
            _ => {}
        }
        // The others need not wait for a machine that has failed.
        if let Err(cause) = machine.think(&mut client, now) {
            fault = Some(Failure(text.fault(&own_name, &cause)));
            client.request(Request::Resign, now);
        }
        switchboard.wait_until(
            client.wake_at().into_iter().chain(machine.wake_at(now)).min().unwrap_or(now),
        );
    }
}

/// Puts the game in the history as that agent's, so that it sets no person's best.
fn keep(finished: Finished, agent: Agent, context: &Context) {
    let own = |seated| if seated == Agent::Person { agent } else { seated };
    let game = match finished {
        Finished::Blocks(game) => {
            let agents = game.state().setup().agents.map(own);
            AnyGame::Blocks(Game::replay(&game.recording().clone().played_by(agents)).into())
        }
        Finished::Gomoku(contest) => AnyGame::Gomoku(played_by(&contest, agent).into()),
    };
    let (mut store, _) = DiskStore::open(&context.folders, || {});
    let slot = store.new_slot();
    store.save(slot, game.into());
    store.close(slot, Leaving::ForGood);
    store.flush(LONGEST_SAVE);
    for reply in std::iter::from_fn(|| store.reply()) {
        if let Reply::Notice(notice) = reply {
            context.warn(&notice.describe(context.text));
        }
    }
}

/// The same game with `agent` in the client's own seat.
fn played_by(contest: &Contest, agent: Agent) -> Contest {
    let agents =
        contest.terms().agents.map(|seated| if seated == Agent::Person { agent } else { seated });
    let terms = Terms { agents, ..contest.terms().clone() };
    Contest::restored(terms, contest.steps(), contest.thinking(), contest.game().outcome())
        .expect("the rules treat all agents alike")
}
