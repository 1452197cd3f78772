//! One game, from taking the seat to the history.

use std::time::Duration;

use fourfive_blocks::{Agent, Game};
use fourfive_client::{Client, Event, Finished};
use fourfive_disk::DiskStore;
use fourfive_protocol::{Door, Link, Refusal, Request, Stage};
use fourfive_store::{AnyGame, Leaving, Reply, Store};
use fourfive_text::{Describe, tr};

use super::machine::{Machine, played_by};
use super::{LONGEST_OUTAGE, Visit};
use crate::commands::{Context, Failure, Report, room};

const LONGEST_SAVE: Duration = Duration::from_secs(10);

impl Visit<'_> {
    pub(super) fn play(&self, link: Link) -> Result<Report, Failure> {
        let (&Self { context, agent, ref switchboard, .. }, text) = (self, self.context.text);
        let mut client = Client::new(switchboard.dial.clone(), link, Some(self.player.clone()));
        let mut machine = Machine::new(agent, self.program.clone(), self.pace);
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
            let is_stranger = client.room().is_none() && self.player.pass.is_none();
            if let Some(outage) = client.outage().filter(|it| {
                it.is_final
                    || is_stranger && room::is_hopeless(it, now)
                    || now > it.since + LONGEST_OUTAGE
            }) {
                return Err(context.failure(outage.failure.clone()));
            }
            match (client.room(), client.seat()) {
                (Some(_), None) => {
                    return Err(Failure(tr!(
                        text,
                        if client.link().door == Door::Watch {
                            "room-link-watches"
                        } else {
                            "room-is-full"
                        }
                    )));
                }
                (Some(room), _)
                    if room.stage == Stage::Finished && (is_kept || room.is_unplayed()) =>
                {
                    return fault.map_or(Ok(room::report(&client, room, text)), Err);
                }
                _ => {}
            }
            // The others need not wait for a machine that has failed.
            if let Err(cause) = machine.think(&mut client, now) {
                fault = Some(Failure(text.fault(&self.own_name, &cause)));
                client.request(Request::Resign, now);
            }
            switchboard.wait_until(
                client.wake_at().into_iter().chain(machine.wake_at(now)).min().unwrap_or(now),
            );
        }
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
