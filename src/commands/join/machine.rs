//! A built-in level or an outside program as a room's player.

use std::time::Duration;

use fourfive_arena::Engines;
use fourfive_blocks::{Agent, Micros, Seat};
use fourfive_client::Client;
use fourfive_gomoku::{Contest, Step, Terms};
use fourfive_jobs::{Answer, Fault, Job, JobId, Order, Program, Runner};
use fourfive_protocol::{Offer, Request, Stage};
use fourfive_session::blocks::Autopilot;

use crate::commands::switchboard::waker;

/// How often a well is looked at.
const TICK: Duration = Duration::from_millis(10);

pub(super) struct Machine {
    agent: Agent,
    program: Option<Program>,
    pace: Duration,
    engines: Engines,
    job: JobId,
    seed: u64,
    /// In Gomoku: the turn that it is thinking about, its step once it has one, and when it may move.
    turn: Option<u64>,
    decided: Option<Option<Step>>,
    not_before: Duration,
    /// In Blocks, with the round and the lease that it plays under.
    pilot: Option<((u32, u32), Autopilot)>,
}

impl Machine {
    pub(super) fn new(agent: Agent, program: Option<Program>, pace: Duration) -> Self {
        let (turn, decided, not_before, pilot) = Default::default();
        let seed = getrandom::u64().unwrap_or_default();
        Self {
            agent,
            program,
            pace,
            engines: Engines::new(waker()),
            job: JobId(0),
            seed,
            turn,
            decided,
            not_before,
            pilot,
        }
    }

    pub(super) fn wake_at(&self, now: Duration) -> Option<Duration> {
        let step = self.decided.map(|_| self.not_before.max(now + TICK));
        self.pilot.as_ref().map(|_| now + TICK).or(step)
    }

    /// Presses the keys that are due in Blocks.
    pub(super) fn steer(&mut self, client: &mut Client, now: Duration) {
        let hold = client.wells().and_then(|wells| wells.hold());
        if self.pilot.as_ref().map(|&(old, _)| old) != hold {
            self.pilot = hold.zip(Autopilot::new(
                Seat::One,
                self.agent,
                Micros::from_millis(self.pace.as_millis() as u64),
            ));
            self.engines.stop(self.job);
        }
        let (Some((_, pilot)), mut wanted) = (&mut self.pilot, None) else { return };
        client.play(now, |game, clock| {
            let events;
            (events, wanted) = pilot.play_to(game, clock, self.seed);
            events
        });
        wanted.into_iter().for_each(|job| self.start(job));
    }

    /// Takes its engine's answers, and makes the requests that are due.
    pub(super) fn think(&mut self, client: &mut Client, now: Duration) -> Result<(), Fault> {
        let Some((room, seat)) =
            client.room().zip(client.seat()).filter(|(room, _)| room.stage == Stage::Playing)
        else {
            return Ok(());
        };
        while let Some((_, answer)) = self.engines.answer() {
            match (answer, &mut self.pilot, client.wells()) {
                (Answer::Fault(fault), ..) => return Err(fault),
                (Answer::Step(step), ..) => self.decided = Some(step),
                (Answer::Move(mv), Some((_, pilot)), Some(wells)) => {
                    pilot.give(mv, wells.game(seat).state())
                }
                _ => {}
            }
        }
        if !client.is_answered() {
            return Ok(());
        }
        let contest = client.contest().filter(|contest| contest.actor() as usize == seat);
        let turn = contest.map(|_| room.turn);
        if std::mem::replace(&mut self.turn, turn) != turn {
            self.engines.stop(self.job);
            self.decided = None;
            contest.into_iter().for_each(|contest| {
                self.start(Job::GomokuStep(played_by(contest, self.agent), self.seed))
            });
        }
        let request = match room.gomoku.as_ref().and_then(|state| state.offer) {
            _ if room.may_claim(seat) => Request::Claim,
            // As at one device, a machine lets its opponent learn. It plays a game out.
            Some((asker, Offer::Undo | Offer::Help)) if asker != seat => Request::Accept,
            Some((asker, Offer::Draw)) if asker != seat => Request::Decline,
            _ => {
                let Some(step) = self.decided.take_if(|_| now >= self.not_before) else {
                    return Ok(());
                };
                (self.turn, self.not_before) = (None, now + self.pace);
                step.map_or(Request::Resign, Request::Step)
            }
        };
        client.request(request, now);
        Ok(())
    }

    fn start(&mut self, job: Job) {
        self.engines.stop(self.job);
        self.job.0 += 1;
        self.engines.start(self.job, Order { job, program: self.program.clone() });
    }
}

/// The same game with `agent` in the client's own seat.
pub(super) fn played_by(contest: &Contest, agent: Agent) -> Contest {
    let agents =
        contest.terms().agents.map(|seated| if seated == Agent::Person { agent } else { seated });
    let terms = Terms { agents, ..contest.terms().clone() };
    Contest::restored(terms, contest.steps(), contest.thinking(), contest.game().outcome())
        .expect("the rules treat all agents alike")
}
