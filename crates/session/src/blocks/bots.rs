//! The seats of a game that machines hold: who is waiting for a move, and who is pressing keys.

use fourfive_blocks::{Event, Game, Micros, State, Well};
use fourfive_blocks_bot::{Computer, Move, Pilot};
use fourfive_common::{Agent, Level, Seat, Stop};
use fourfive_jobs::{Job, STAND_IN};

use crate::outbox::Outbox;

#[derive(Debug)]
pub(super) struct Bots(Vec<Bot>);

#[derive(Debug)]
struct Bot {
    seat: Seat,
    agent: Agent,
    pilot: Pilot,
    /// The well as its piece appeared, until a move for it has come.
    question: Option<Well>,
}

impl Bots {
    pub(super) fn new(state: &State) -> Self {
        let bots = state.seats().filter_map(|seat| {
            let agent = state.setup().agents[seat as usize];
            let level = match agent {
                Agent::Person | Agent::Remote => return None,
                Agent::Computer(level) => level,
                Agent::Outside => STAND_IN,
            };
            Some(Bot {
                seat,
                agent,
                pilot: Pilot::new(seat, Computer::pace(level)),
                question: None,
            })
        });
        Self(bots.collect())
    }

    /// When a key is next pressed.
    pub(super) fn due(&self) -> Option<Micros> {
        self.0.iter().filter_map(|bot| bot.pilot.due()).min()
    }

    /// Presses the keys that are due, and takes note of any new piece.
    pub(super) fn act<E>(&mut self, game: &mut Game, outbox: &mut Outbox<E>) -> Vec<(Seat, Event)> {
        let mut events = Vec::new();
        for Bot { seat, pilot, question, .. } in &mut self.0 {
            events.extend(pilot.act(game));
            let (state, well) = (game.state(), game.state().players()[*seat as usize].well());
            if !pilot.watch(state) {
                continue;
            }
            outbox.stop(*seat);
            if well.rules().has_lock_delay() {
                *question = Some(well.clone());
            } else if let Some(mv) = Computer::new(Level::HIGHEST, 0).choose(well, &Stop::default())
            {
                // These pieces can fall a row in each frame, and there is no time for a job.
                pilot.give(mv, state);
            }
        }
        events
    }

    pub(super) fn ask<E>(&self, is_running: bool, outbox: &mut Outbox<E>) {
        for &Bot { seat, agent, ref pilot, ref question } in &self.0 {
            let well = question.as_ref().filter(|_| is_running && pilot.is_waiting());
            let job = |well: &Well| Job::BlocksMove {
                seed: well.setup().seed.wrapping_add(seat as u64),
                well: well.clone(),
                seat,
                agent,
            };
            outbox.want(seat, well.map(|well| move || job(well)));
        }
    }

    /// With no move, the piece is left to fall.
    pub(super) fn give(&mut self, seat: Seat, mv: Option<Move>, state: &State) {
        for bot in self.0.iter_mut().filter(|bot| bot.seat == seat) {
            bot.question = None;
            mv.into_iter().for_each(|mv| bot.pilot.give(mv, state));
        }
    }

    /// Fourfive's own bot plays on for the outside one in `seat`.
    pub(super) fn stand_in(&mut self, seat: Seat) {
        for bot in self.0.iter_mut().filter(|bot| bot.seat == seat) {
            bot.agent = Agent::Computer(STAND_IN);
        }
    }
}
